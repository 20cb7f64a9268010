title: The Treacle Tank
text: The big tank at the sugar refinery has been unzipped from top to bottom. A brown wave eight feet high is coming down Refinery Road. It is not fast, but nor is the queue outside the pension office.
label: Get the street clear.
goal: Keep ahead of the treacle.
against: The treacle
ways:
  prowess: Post pensioners through upstairs windows
  expertise: Turn it into the dry dock
  intimidation: Make them give up their places in the queue
  perception: Find the high ground
win: It gets nothing but a bicycle. The clerk from the pension office, [bystander], says that you have a friend behind the counter.
lose: Eleven people have to be got out with hot towels, and it is not at all funny close to.
