plot clock full:
  about: The villain's plan is ahead of the heroes.
  rows:
    - All over town, the dogs have stopped barking. Whatever it is, it is ready, and it will not wait for you.
    - The hammering across the water has stopped. They have finished early.
    - A card comes, unsigned, thanking you for your patience.
    - Every crook in Saltmarket has suddenly gone to stay with an aunt. You have run out of time.
    - The rats are leaving, in good order, by the coast road. You are going to be late for this.
    - You have the feeling of a stair that is not there. They are ahead of you now, and will stay there.
