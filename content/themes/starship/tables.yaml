tables:
  person: [Imre Okonjo, Sunny Valdane, Teodora Mbeke, Jun Halvorsk, Priya Ostrander, Cass Oyelar, Dmitri Quaye,
    Noor Lindqvar, Wen Abara, Marisol Teague, Kofi Brandvold, Yuna Castellar, Osei Marchetto, Bex Tanaquil,
    Ilya Ferreiro, Amara Stroud, Tomasz Adeyo, Lio Nakagawe, Farida Voll, Hollis Ngata, Zofia Rahim, Dev Kowalyk,
    Ines Torvik, Rafi Dunmore, Mei Szabados, Anselm Idowe, Petra Singhal, Joaquin Eke, Thandi Orlov, Gus Pereyda,
    Suri Achterberg, Nils Obuya, Oksana Deel, Kenji Moravec, Lupe Harkaway, Bo Sandoro, Edith Zhao-Pell,
    Tariq Wendell, Runa Okafi, Milo Drozd]
  port: [Tansy Station, New Lagos Ring, Port Meagre, Kettle Deep, the Ceres yards, Halfway House, Saint Brendan's Rock,
    Low Jericho]
