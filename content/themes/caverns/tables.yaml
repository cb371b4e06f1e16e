tables:
  person: [Brannock Gill, Ansa Rake, Teague Swallet, Morwen Scar, Ulf Grike, Nessa Clint, Dorrel Keld, Ailith Foss,
    Garrow Pike, Senna Tufa, Bram Yarnbury, Isa Winze, Kerrin Stope, Odile Marrable, Tolly Sough, Ragna Beck,
    Perrin Aven, Lowri Chert, Hask Ellerby, Wenna Dripstone, Eskil Thwaite, Marda Gorse, Jago Penhallow, Una Shale,
    Corm Buddle, Thora Ling, Emlyn Cleave, Sunniva Rigg, Davit Kibble, Bettris Howe, Arno Spar, Ketil Moss,
    Elowen Tarrow, Gam Hushing, Freya Lathkin, Osk Whin, Tamsin Vug, Rurik Sleet, Nia Corrie, Old Pedrek]
  beast: [bison, horses, reindeer, woolly rhinoceroses, wild oxen, ibexes, cave lions, long-necked birds]
