extension SymbolDrawings {
  static let nature: String = """
    heart room 0,2 .7 : body 0,-24 curve 5,-35 13,-40 22,-40 curve 36,-40 45,-29 45,-14 curve 45,7 25,27 0,43
      curve -25,27 -45,7 -45,-14 curve -45,-29 -36,-40 -22,-40 curve -13,-40 -5,-35 0,-24 close
    star pen .92 : body 0,-52,1 12.9,-17.8 ring 5 at 0,2
    sparkles : solid 0,-36.7 7.2,-7.2,16 ring 4 at 6.5,17 pen .4 ; solid 0,-17.5 3.6,-3.6,7 ring 4 at -26.5,-17 pen .3 ;
      solid 0,-10.6 2.3,-2.3 ring 4 at -3,-43.5 pen .3
    sun.max : body circle 0,0 19.2 pen .95 ; 0,-38 0,-47 spokes 8 pen 1.05
    moon pen .95 : body -12,-43 curve -27,-6 6,27 43,12 curve 36,32 19,44 -1,44 curve -26,44 -44,26 -44,1
      curve -44,-19 -32,-36 -12,-43 close
    cloud : body -31,32 arc -33,13 19 90 262 curve -36,-37 8,-50 22,-15 arc 29,8.5 23.5 -100 90 close
    bolt pen .92 : body 13,-51 -31,8 -2,8 -13,51 31,-8 2,-8 close
    drop : body 0,-47 curve 12,-28 31,-4 31,15 arc 0,15 31 0 180 curve -31,-4 -12,-28 0,-47 close
    apple.logo pen .4 : solid 0,-20 curve 16,-32 38,-26 38,2 curve 38,22 24,44 13,44 curve 6,44 5,40 0,40
      curve -5,40 -6,44 -13,44 curve -24,44 -38,22 -38,2 curve -38,-26 -16,-32 0,-20 close ;
      solid 1,-32 curve 1,-42 8,-50 17,-51 curve 17,-41 10,-33 1,-32 close
    applelogo : + apple.logo
    leaf pen .92 : body -45,-38 curve -22,-22 40,-52 40,8 curve 40,26 25,37 6,37 curve -30,37 -48,6 -45,-38 close ;
      mark -20,-10 curve -6,8 18,4 33,21 pen .8 ; 35,23 curve 41,29 45,36 46,44
    eye pen .92 : body -60,0 curve -48,-21 -27,-36 0,-36 curve 27,-36 48,-21 60,0 curve 48,21 27,36 0,36
      curve -27,36 -48,21 -60,0 close ; mark solid circle 0,0 21.5 ; over body circle 0,0 8.5 pen .05 outlined ;
      filled solid circle 0,0 9 pen .05
    person pen .95 : outlined body oval -17.5,-43 17.5,-4.8 ; filled body oval -17,-43 17,-6.4 ;
      body -33,42 curve -43,42 -40,28 -29,19.5 curve -13,6.5 13,6.5 29,19.5 curve 40,28 43,42 33,42 close
    person.2 : + person size .87 at -31,1 pen .92 ; + person at 26,0 front pen .95
    person.3 : + person size .87 at 56,1 twin pen .88 ; + person front pen .92
    person.crop.circle : + circle ; mark solid oval -13,-25 13,3 pen .8 ;
      outlined solid -31,32 curve -19,12 19,12 31,32 curve 14,49 -14,49 -31,32 close pen .5 ;
      filled mark solid -28,29 curve -17,13 17,13 28,29 curve 13,44 -13,44 -28,29 close pen .2
    face.smiling : + circle ; mark solid oval -17,-16 -12,-7 twin pen .8 ; mark -18,15 curve -9,27 9,27 18,15 pen .85
    hand.thumbsup pen .92 : body -20,-6 curve -10,-19 -3,-31 0,-44 curve 3,-53 17,-49 16,-36 curve 16,-28 12,-20 11,-13
      36,-13 curve 47,-13 49,-1 42,3 curve 47,9 45,16 39,18 curve 42,25 39,30 34,32 curve 35,40 30,43 22,43 4,43
      curve -6,43 -14,41 -20,37 close ; over body box -45,-7 -21,41 6
    pawprint pen .85 : body 0,2 curve 12,2 15,13 23,21 curve 36,34 26,48 13,44 curve 4,41 -4,41 -13,44
      curve -26,48 -36,34 -23,21 curve -15,13 -12,2 0,2 close ; body oval -9.5,-13.5 9.5,13.5 turn 8 at 17,-31 twin ;
      body oval -8.5,-12 8.5,12 turn 22 at 42,-4 twin
    cat pen .92 : body -14,-27 curve -5,-29 5,-29 14,-27 curve 22,-36 31,-42 40,-44 curve 43,-33 43,-22 40,-13
      curve 53,18 32,42 0,42 curve -32,42 -53,18 -40,-13 curve -43,-22 -43,-33 -40,-44
      curve -31,-42 -22,-36 -14,-27 close ;
      mark solid oval -19,-5 -15,2 twin pen .85 ; mark solid -4,13 4,13 0,17 close pen .6 ;
      mark 0,17 curve 0,26 8,27 11,23 twin pen .5 ; 45,10 59,7 twin pen .55 ; 42,22 56,26 twin pen .55
    bird pen .92 : body 52,-24 39,-17 curve 42,14 22,32 -4,32 curve -24,32 -42,20 -53,2 curve -30,7 -8,2 4,-21
      curve 13,-42 33,-40 39,-29 close ; mark solid circle 24,-22 1.2 pen .8 ;
      mark -18,14 curve -4,21 12,15 15,1 pen .7 ; -8,33 -11,47 pen .75 ; 9,32 9,47 pen .75
    """
}
