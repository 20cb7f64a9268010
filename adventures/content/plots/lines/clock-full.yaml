plot clock full:
  about: The villain's plan is ahead of the heroes.
  rows:
    - All over town, the dogs have stopped barking. Whatever it is, it is ready, and it will not wait for you.
    - The hammering across the water has stopped. They have finished early.
    - A card comes, unsigned, thanking you for your patience.
    - Every crook in Saltmarket has suddenly gone to stay with an aunt. You have run out of time.
    - The rats are leaving, in good order, by the coast road. You are going to be late for this.
    - You have the feeling of a stair that is not there. They are ahead of you now, and will stay there.
    - The price of lorries has suddenly dropped. Somebody has finished with a great many.
    - You see one of their people in a pub, with nothing left to do, and your heart sinks.
    - The last of their lock-ups is found swept out, with the key in the door. It has all gone to where it is needed.
    - There is a taste in the air like a licked battery. They have switched something on.
