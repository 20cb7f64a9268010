plot meanwhile:
  about: The villain's crew slip away during a disaster.
  rows:
    - Everybody is running towards it, except for [crew], who are going the other way with a handcart. So that is what it is for. The brigade is coming, and may be enough.
    - It is very well timed. Every policeman in town is on the way here, and at the end of the street you glimpse [crew], crossing with a long crate. You cannot do both.
    - This was done to be looked at. You make yourself look elsewhere, and there are [crew], slipping down an alley with their arms full. Others might manage here without you. They might.
    - On the ground at your feet is [mark]. They want you busy. If you left now, you could see what for, and you would have to hear about the rest on the news.
    - Behind the crowd, quite slowly, goes a covered lorry with [crew] on the tailboard. It will be out of sight in a minute. So will your chance of doing any good here.
