"""The journal's page, for the screen and for paper."""

PAGE = """<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>{style}</style>
</head>
<body>
<main>
{body}
</main>
</body>
</html>
"""

STYLE = """
:root { --paper: #fbf7ee; --ink: #24211d; --faint: #6b6458; --red: #a82a22; --blue: #1f4e79;
  --panel: #f1e9d8; --note: #fff3bf; --sans: "Avenir Next", "Segoe UI", Helvetica, Arial, sans-serif; }
@media screen and (prefers-color-scheme: dark) {
  :root { --paper: #1b1a1e; --ink: #e8e2d6; --faint: #a59d8f; --red: #f0796b; --blue: #8fbce6;
    --panel: #29272d; --note: #3a3420; }
}
body { margin: 0; background: var(--paper); color: var(--ink); overflow-wrap: anywhere;
  font: 1.125rem/1.6 Charter, "Iowan Old Style", Georgia, serif; }
main { max-width: 38rem; margin: 0 auto; padding: 4rem 1.25rem; }
p { margin: 0 0 .8em; orphans: 2; widows: 2; }
h1, h2, h3, h4, h5 { margin: 0; font: inherit; }
.title, .adventure, .episode, .scene, .round, .turn { font-family: var(--sans); font-weight: 700;
  line-height: 1.2; break-after: avoid; }
.title { font-size: 2.6rem; font-weight: 900; text-align: center; text-transform: uppercase;
  color: var(--red); padding: 1.2rem 0; border-block: 5px double var(--ink); }
.byline, .colophon { text-align: center; color: var(--faint); margin-top: 1rem; }
.colophon { font-size: .8rem; margin-top: 3rem; }
nav { margin: 2rem 0; text-align: center; }
nav a { display: block; color: var(--blue); text-decoration: none; }
.adventure { font-size: 1.8rem; font-weight: 900; color: var(--red); margin-top: 4rem; }
.episode { font-size: .9rem; letter-spacing: .14em; text-transform: uppercase; color: var(--red);
  margin-top: 3rem; padding-bottom: .4rem; border-bottom: 2px solid; }
.scene { font-size: 1.3rem; margin: 2rem 0 .7rem; }
.episode + .scene + .story p:first-child::first-letter { initial-letter: 2; margin-right: .4rem;
  font-weight: 700; color: var(--red); }
.picked { color: var(--blue); padding-left: 1.4rem; }
.picked p::before { content: "\\25B8"; float: left; margin-left: -1.1rem; }
.fight, .complication, .note blockquote { margin: 1.1rem 0; padding: .7rem 1rem; break-inside: avoid; }
.fight { background: var(--panel); border-left: 4px solid var(--red); }
.fight::before { content: "The fight"; font: 700 .7rem var(--sans); letter-spacing: .14em;
  text-transform: uppercase; color: var(--red); }
.complication { border-left: 4px solid var(--faint); padding-block: 0; }
.note blockquote { background: var(--note); border: 1px dashed var(--faint); font: .95rem/1.5 var(--sans); }
:is(.fight, .complication, .note) p:last-child { margin-bottom: 0; }
ul { margin: 0 0 .8em; padding-left: 1.4rem; }
.news, .dice { font: .875rem/1.5 var(--sans); color: var(--faint); }
.news ul { list-style: square; }
.dice ul { list-style: none; }
.round { font-size: .8rem; letter-spacing: .1em; text-transform: uppercase; color: var(--faint);
  margin: 1.2rem 0 .5rem; border-bottom: 1px solid; }
.turn p { font-size: .9rem; margin-bottom: .2em; }
.ending { margin: 2.5rem 0; text-align: center; font: 1rem var(--sans); letter-spacing: .14em;
  text-transform: uppercase; color: var(--red); break-before: avoid; }
@page { margin: 2cm; }
@media print {
  :root { --paper: none; font-size: 10pt; }
  main { max-width: 15cm; padding: 0; }
  .ending ~ .adventure { break-before: page; margin-top: 0; }
}
"""
