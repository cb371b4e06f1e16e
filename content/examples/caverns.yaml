# Caves dealt from a deck of cards, with one of the theme's own plots and a table of the author's.
title: The Wall Is Empty
seed: ochre
theme: caverns
system: cards
rooms: 14
quest:
  situation: last-hunt
tables:
  beast: [red deer, wild boar, great auks, elk with impossible antlers]   # what the painted caves show
book:
  paper: a5
