name: saltworks
extends: dungeon
places:
  - name: Drying loft
    size: [medium, large]
    looks:
      - glance: White **cones** stand in ranks.
        details: ["**Cones:** One is sugar, and worth <2d6> gp."]
creatures:
  - {name: Pan scraper, number: 1d4+1, wants: a drink of fresh water, stats: {HD: 2, AC: 11}}
tables:
  grade: [coarse, fine, grey]
