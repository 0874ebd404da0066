extension SymbolDrawings {
  static let objects: String = """
    clock : + circle ; mark 0,-28 0,3 -23,3 pen .85
    safari : + circle ; mark solid 24,-24 8,8 -24,24 -8,-8 close pen .35 ; over body circle 0,0 4.6 pen .05 outlined ;
      filled solid circle 0,0 4.6 pen .05
    globe : circle 0,0 45.7 pen .92 ; oval -22,-45 22,45 pen .75 ; 0,-45 0,45 pen .75 ; -45,0 45,0 pen .75 ;
      -32,-31 curve -16,-19 16,-19 32,-31 spokes 2 pen .75
    gearshape pen .9 : body -12,-33,3 -7.5,-47,3 7.5,-47,3 12,-33,3 ring 8 ; outlined circle 0,0 15 ;
      filled mark solid circle 0,0 15 pen .05
    gear : circle 0,0 40.5 pen .95 ; solid -3.4,-41 -2,-49 2,-49 3.4,-41 close spokes 16 pen .45 ;
      9,0 39,0 spokes 3 pen .85 ; circle 0,0 8 pen .75
    lock : body box -30,-7 30,44 8 ; -20,-8 arc 0,-25 20 180 360 20,-8 pen .95
    lock.open : body box -44,-7 16,44 8 ; 6,-8 arc 26,-25 20 180 360 46,-15 pen .95
    key pen .92 : body arc 0,-27 24 112 428 9,4 17,12 8,21 16,30 0,52 -9,43 close ; mark solid circle 0,-33 3.4
    key.2.on.ring : circle 0,-42 21 pen .8 second ; + key size .72 turn -24 at 19,13 pen .85 second ;
      gap circle -12,0 19 pen 2 ; gap -12,10 -12,52 pen 4.4 ; + key size .8 at -12,22 pen .9
    bell : body -42,28 curve -42,19 -30,17 -30,-8 curve -30,-26 -22,-37 -10,-40 curve -7,-51 7,-51 10,-40
      curve 22,-37 30,-26 30,-8 curve 30,17 42,19 42,28 close pen .95 ; outlined arc 0,33 14 0 180 pen .85 ;
      filled solid arc 0,35 14 15 165 close pen .2
    house : outlined -38,-11 -38,44,8 38,44,8 38,-11 pen .95 ; -53,1 0,-45,4 53,1 ;
      solid 31,-20 31,-35 38,-35 38,-14 close pen .6 ; outlined -12,44 -12,12,3 12,12,3 12,44 pen .85 ;
      filled body -38,6 -38,44,8 38,44,8 38,6 0,-27 close pen .95 ; filled mark solid box -12,13 12,40 3 pen .05
    house.and.flag : + house size .9 at -27,9 pen .95 ; 40,-50 40,49 pen .9 second ;
      body 40,-48 76,-48 76,-18 40,-18 close pen .85 second
    cart pen .92 : -54,-41 -37,-41,4 -26,22,6 39,22 ; body -34,-27 48,-27,3 42,5,7 -29,5 close ;
      solid circle -19,40 4.2 ; solid circle 31,40 4.2
    bag pen .95 : body box -39,-26 39,46 11 ; -18,-27 arc 0,-31 18 180 360 18,-27 pen .9
    gift pen .9 : body -38,-2 -38,47,9 38,47,9 38,-2 ; over body box -45,-26 45,-2 6 ; mark 0,-27 0,48 pen .9 ;
      0,-27 curve -3,-56 -30,-54 -27,-38 curve -25,-28 -12,-27 0,-27 twin pen .85
    camera pen .95 : body -54,-28,11 -27,-28,5 -17,-41,5 17,-41,5 27,-28,5 54,-28,11 54,41,11 -54,41,11 close ;
      mark circle 0,5 22 pen .9 ; mark solid circle 38,-14 3 pen .8
    video pen .95 : body box -55,-34 24,34 12 ; over body 27,-10 56,-31,3 56,31,3 27,10 close
    mic pen .95 : body box -15,-50 15,14 15 ; -32,-10 arc 0,-1 32 180 0 32,-10 pen .9 ; 0,32 0,48 pen .9 ;
      -21,49 21,49 pen .9
    speaker pen .95 : body -28,-16,5 -8,-16 24,-42,3 24,42,3 -8,16 -28,16,5 close
    speaker.wave.2 : + speaker at -22,0 ; arc -4,0 30 -35 35 pen .9 second level 1 ; arc -4,0 51 -38 38 pen .9 second
      level 2
    phone pen .92 : body -29,-43 curve -25,-45 -22,-44 -19,-40 -10,-26 curve -5,-18 -19,-13 -15,-6
      curve -10,2 -2,10 6,15 curve 13,19 18,5 26,10 40,19 curve 44,22 45,25 43,29 curve 32,54 0,42 -21,21
      curve -42,0 -54,-32 -29,-43 close
    iphone pen .9 : body screen box -27,-47 27,47 10 ; mark -6,-36 6,-36 pen .7 ; mark -10,37 10,37 pen .45
    server.rack pen .88 : body box -52,-41 52,41 11 ; mark -52,-14 52,-14 spokes 2 pen .85 ;
      mark solid circle 32,-27 3.2 pen .8 ; mark solid circle 32,0 3.2 pen .8 ; mark solid circle 32,27 3.2 pen .8
    gamecontroller pen .92 : body -30,-33 30,-33 curve 46,-33 54,-22 59,0 curve 64,21 62,36 50,37
      curve 39,38 35,26 25,18
      -25,18 curve -35,26 -39,38 -50,37 curve -62,36 -64,21 -59,0 curve -54,-22 -46,-33 -30,-33 close ;
      mark -33,-7 -9,-7 pen .9 ; mark -21,-19 -21,5 pen .9 ; mark solid circle 29,-14 3.4 pen .8 ;
      mark solid circle 15,-1 3.4 pen .8
    ruler pen .92 : body box -60,-22 60,22 8 ; mark -40,-21 -40,2 twin pen .6 ; mark -20,-21 -20,-6 twin pen .6 ;
      mark 0,-21 0,2 pen .6
    wrench pen .92 : body arc 0,-33 25 -62 64 11,46 arc 0,46 11 0 180 arc 0,-33 25 116 242 -11,-33,5 11,-33,5
      close turn 45
    wand.and.stars : -3,-3 43,43 pen 1.25 ; -17,-17 -14,-14 pen 1.25 ; solid 0,-16 3.5,-3.5 ring 4 at 24,-30 pen .3
      second ; solid 0,-12 2.7,-2.7 ring 4 at -33,-37 pen .3 second ; solid 0,-14 3,-3 ring 4 at -31,19 pen .3 second
    paintpalette pen .92 : body 0,-43 curve 30,-43 52,-28 52,-8 curve 52,12 33,3 27,12 curve 22,21 35,28 25,38
      curve 8,52 -52,41 -52,-1 curve -52,-26 -29,-43 0,-43 close ; mark solid circle 30.7,-19.5 3.3 pen .8 ;
      mark solid circle 8.5,-25 4.8 pen .8 ; mark solid circle -16,-20 6.7 pen .8 ;
      mark solid circle -33.5,-1 5.2 pen .8 ; outlined circle 2,16.5 10 pen .6 ;
      filled mark solid circle 2,16.5 10 pen .6
    fork.knife pen .85 : -35,-48 arc -20,-22 15 180 0 -5,-48 ; -20,-48 -20,-6 ; -20,-4 -20,48 pen 1.3 ;
      solid 31,-49 31,10 17,10,4 15,-2 curve 15,-22 21,-40 31,-49 close pen .7 ; 28.6,8 28.6,48 pen 1.3
    dumbbell pen .88 : -17,0 17,0 pen 1.3 ; body box -37,-33 -19,33 6 twin ;
      body -38,-20 -54,-20,5 -54,20,5 -38,20 twin ;
      filled mark -41,-26 -41,26 twin pen .45 ; -56,0 -63,0 twin
    airplane : solid 53,0 curve 53,-5 44,-7 36,-7 15,-7 -15,-47 -24,-47 -8,-7 -33,-6 -44,-20 -51,-20 -45,0
      -51,20 -44,20 -33,6 -8,7 -24,47 -15,47 15,7 36,7 curve 44,7 53,5 53,0 close pen .45
    lightbulb pen .92 : body arc 0,-22 29 140 400 curve 17,4 14,9 14,20 -14,20 curve -14,9 -17,4 -22.2,-3.4 close ;
      -13,35 13,35 ; -7,48 7,48
    """
}
