want: to look after a gang that has grown old
clue: '[villain] has thirty old henchmen in a boarding house at Sandy Point, with bad knees and no pensions. The landlord has given them until the end of the month.'
hold: The first demand is a home for them, with a sea view and an amnesty.
money: This is the one last job that will see them all out.
speech: '"They took a lot of punches for me," [he] says. "Some were yours."'
mercy: It turns out that thirty retired henchmen are just what the Museum wants for night watchmen. Nothing has been stolen since. They send [villain] a cake each month, with nothing in it.
