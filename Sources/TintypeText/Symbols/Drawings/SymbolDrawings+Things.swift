extension SymbolDrawings {
  static let things: String = """
    building pen .9 : body box -31,-48 31,48 6 ; mark solid box 7,-31 15,-23 0 twin pen .4 ;
      mark solid box 7,-12 15,-4 0 twin pen .4 ; mark solid box 7,7 15,15 0 twin pen .4 ;
      mark -9,46 -9,30 9,30 9,46 pen .7
    building.2 : body box 8,-22 52,48 6 pen .85 ; mark solid box 29,-5 36,2 0 pen .4 ;
      mark solid box 29,16 36,23 0 pen .4 ; gap box -48,-48 12,48 6 ; + building at -18,0
    building.columns pen .88 : body 0,-48 48,-20 -48,-20 close ; 34,-6 34,30 twin pen 1.15 ; 12,-6 12,30 twin pen 1.15 ;
      -48,44 48,44 pen 1.1
    storefront pen .88 : body -42,-4 -42,43,7 42,43,7 42,-4 ;
      over body -38,-42 38,-42 arc 34,-16 17 0 180 arc 0,-16 17 0 180 arc -34,-16 17 0 180 close ;
      mark -12,42 -12,16 12,16 12,42 pen .8
    door.right.hand.closed pen .92 : body box -30,-48 30,48 6 ; mark solid circle -14,3 1.5
    door.left.hand.closed : + door.right.hand.closed flip
    studentdesk pen .9 : -22,-12 -22,-50,8 22,-50,8 22,-12 ; -42,-11 42,-11 pen 1.3 ; body -33,-9 -33,11 33,11 33,-9 ;
      33,11 37,50 twin ; -35,34 35,34 pen .7
    bed.double pen .9 : body -54,24 -54,-4,10 54,-4,10 54,24 close ; 52,24 52,37 twin ;
      solid -44,-5 -44,-36,9 44,-36,9 44,-5 close ; gap box 7,-21 30,-11.5 2 twin
    car pen .9 : body -50,-2,6 -34,-38,10 34,-38,10 50,-2,6 50,26,5 -50,26,5 close ; mark -38,-9 38,-9 pen .8 ;
      mark solid circle 32,9 3 twin ; solid box 33,26 46,38 3 twin
    bus pen .9 : body box -39,-46 39,36 11 ; mark -38,4 38,4 pen .8 ; mark -38,-28 38,-28 pen .8 ;
      mark solid circle 22,20 2 twin ; solid box 22,36 32,47 2 twin
    cablecar pen .85 : body box -38,-36 38,36 13 ; mark box -26,-22 26,4 5 pen .7 ; mark 9,-22 9,4 twin pen .7 ;
      mark solid circle 0,20 2 ; -28,-54 28,-54 ; 16,-54 16,-36 twin pen .7 ; 16,36 28,56 twin ; 38,-22 46,-22 twin
    tram : + bus size .88 at 0,6 ; -18,-50 0,-36 18,-50 pen .7
    truck.box pen .9 : body box -66,-44 22,28 9 ; body 22,-18 46,-18,6 66,6,5 66,28,6 22,28 close ;
      front solid circle 38,34 10 twin
    bicycle pen .8 : circle 38,16 22 twin ; -38,16 -18,-16 24,-16 -2,16 close ; -2,16 -22,-28 ; -30,-29 -14,-29 ;
      38,16 20,-34 31,-36
    crown pen .9 : body -42,17 -51,-16 -23,0 0,-36 23,0 51,-16 42,17 close ; solid circle 51,-18 7 twin ;
      solid circle 0,-37 7 ; outlined -42,17 -35,44,6 35,44,6 42,17 ; filled body -38,35 38,35 35,44,5 -35,44,5 close
    trophy pen .9 : body -27,-45 27,-45 curve 29,-6 16,12 0,14 curve -16,12 -29,-6 -27,-45 close ;
      28,-35 45,-35 curve 46,-14 36,-5 21,-3 twin pen .8 ; 0,14 0,40 pen 1.2 ; -21,44 21,44 pen 1.2
    medal pen .9 : body circle 0,20 27 ; -12,-5 -32,-46 -10,-46 0,-24 twin ; mark solid + star size .27 at 0,20 pen .3
    graduationcap pen .9 : body -36,-2 -36,24 curve -20,44 20,44 36,24 36,-2 ;
      over body 0,-52,4 66,-19,2 0,14,4 -66,-19,2 close ; 53,-11 53,40 pen .7 ; 53,44 53,56 pen 1.3
    briefcase pen .92 : body box -51,-25 51,42 10 ; -19,-26 -19,-43,7 19,-43,7 19,-26 ; mark -50,3 50,3 pen .75
    suitcase pen .92 : body box -51,-25 51,42 10 ; -17,-26 -17,-43,7 17,-43,7 17,-26 ; mark 30,-25 30,42 twin pen .75
    cube pen .9 : body 0,-49,4 44,-25,4 44,25,4 0,49,4 -44,25,4 -44,-25,4 close ; mark -42,-23 0,0 42,-23 pen .85 ;
      mark 0,0 0,47 pen .85
    shippingbox : + cube ; mark -21,-36 22,-12 pen .75
    cup.and.saucer pen .9 : body -36,-34 30,-34 30,-6 curve 30,30 -36,30 -36,-6 close ;
      31,-24 curve 58,-28 58,6 28,3 pen .85 ; -50,28 curve -30,42 26,42 46,28
    takeoutbag.and.cup.and.straw pen .85 : body -8,-34 44,-34 52,46,5 -8,46 close ;
      over body -50,-10 -2,-10 -8,48,5 -44,48,5 close ; -26,-11 -24,-38 -38,-46
    popcorn pen .88 : body -33,-10 33,-10 24,48,5 -24,48,5 close ;
      -32,-12 curve -46,-28 -28,-42 -17,-33 curve -14,-54 14,-54 17,-33 curve 28,-42 46,-28 32,-12 ;
      mark 11,-8 8,46 twin pen .7
    pill pen .92 : body box -50,-20 50,20 20 turn -45 ; mark -14,-14 14,14 pen .85
    pills : + pill size .8 at -18,-8 ; front body circle 32,22 20 pen .88 ; mark 14,22 50,22 pen .7
    bandage pen .9 : body box -54,-20 54,20 18 turn -45 ; mark 18,-20 18,20 turn -45 spokes 2 pen .7 ;
      mark solid circle 0,0 .5
    cross pen .92 : body -15,-15 -15,-44,5 15,-44,5 ring 4
    stethoscope pen .85 : -34,-46 -44,-42 curve -48,16 6,16 2,-42 -8,-46 ; -21,2 -21,20 curve -21,56 34,56 34,12 ;
      body circle 34,0 11
    scalemass pen .92 : body -29,-18,7 29,-18,7 44,44,8 -44,44,8 close ; circle 0,-32 12
    binoculars pen .88 : body 9,22 11,-36,7 32,-36,7 52,18 twin ; over body circle 31,20 21 twin ; -10,-8 10,-8 pen 1.4
    megaphone pen .9 : body -48,-16,8 -16,-16 44,-42,3 44,30,3 -16,6 -48,6,8 close ; mark -16,-16 -16,6 pen .75 ;
      -32,8 -23,40 -12,40 -16,8
    hammer pen .88 : body box -7,-16 7,54 5 turn 42 ;
      over body -34,-40,4 12,-42 curve 28,-40 36,-28 38,-16 16,-20 -34,-18,4 close turn 42
    screwdriver pen .88 : body box -10,8 10,56 7 turn 45 ; 0,8 0,-42 turn 45 ; 0,-44 0,-55 turn 45 pen 1.5
    wrench.adjustable : + wrench
    wrench.and.screwdriver : + screwdriver ; front + wrench flip
    paintbrush pen .88 : body -26,2 -26,-12,6 -7,-16 -8,-56,7 8,-56,7 7,-16 26,-12,6 26,2 26,42 -26,42 close turn 45 ;
      mark -26,6 26,6 turn 45 pen .8
    paintbrush.pointed pen .88 : body -8,12 -4,-58,3 4,-58,3 8,12 close turn 45 ;
      body 0,20 curve 22,22 16,50 -6,60 curve -2,46 -22,24 0,20 close turn 45
    eyedropper pen .88 : body -9,-16 -9,38 0,56 9,38 9,-16 turn 45 ; solid box -9,-56 9,-20 9 turn 45 ;
      -18,-18 18,-18 turn 45 pen 1.2
    eyedropper.halffull : + eyedropper ; mark solid -8,14 -8,38 0,54 8,38 8,14 close turn 45 pen .3
    puzzlepiece.extension pen .9 : body -46,-34,8 30,-34,8 arc 42,0 13 -140 140 30,34,8 -46,34,8 arc -34,0 13 140 -140
      close
    puzzlepiece : + puzzlepiece.extension
    key.horizontal : + key turn 90
    key.card : + rectangle.portrait ; mark + wave.3.right size .45 pen .7
    dice : + square ; mark solid circle 19,19 3 spokes 4 ; mark solid circle 0,0 3
    basketball : + circle ; mark 0,-45 0,45 spokes 4 pen .7 ; mark 32,-32 curve 14,-14 14,14 32,32 twin pen .7
    volleyball : + circle ; mark 0,0 curve -10,-14 -10,-32 0,-45 spokes 3 pen .7 ;
      mark 16,0 curve 10,-14 12,-28 22,-39 spokes 3 pen .6
    soccerball : + circle ; mark solid 0,-16 ring 5 pen .5 ; mark 0,-16 0,-33 spokes 5 pen .6 ;
      mark -16,-42 0,-33 16,-42 spokes 5 pen .6
    tennis.racket pen .88 : oval -25,-54 25,12 turn 45 ; 0,13 0,56 turn 45 pen 1.3 ; -22,-21 22,-21 turn 45 pen .5 ;
      0,-52 0,10 turn 45 pen .5
    sportscourt : + rectangle ; mark 0,-41 0,41 pen .7 ; mark circle 0,0 13 pen .7 ;
      mark 52,-16 35,-16 35,16 52,16 twin pen .7
    tshirt pen .9 : body -16,-42 curve -10,-28 10,-28 16,-42 34,-38 56,-14 40,0 30,-8 30,43,4 -30,43,4 -30,-8 -40,0
      -56,-14 -34,-38 close
    umbrella pen .9 : body -48,0 curve -44,-56 44,-56 48,0 close ; 0,1 arc -11,36 11 0 180
    party.popper pen .88 : body -46,46 -22,-16 16,22 close ; -4,-18 curve 6,-26 6,-36 2,-46 ;
      18,4 curve 28,-4 38,-2 46,2 ; 12,-12 32,-32 ; solid circle 44,-20 .8 ; solid circle 22,-44 .8
    road.lanes pen .9 : 34,-33 67,33 twin ; 0,-33 0,-23 ; 0,-7 0,4 ; 0,20 0,33
    recordingtape : circle 32,0 21 twin ; -32,21 32,21
    basket pen .9 : body -46,-10 46,-10 36,42,8 -36,42,8 close ; -52,-10 52,-10 ; 28,-11 12,-42 twin ;
      mark 16,6 14,26 twin pen .75
    backpack pen .9 : body -36,46,9 -36,-34,26 36,-34,26 36,46,9 close ; -12,-35 arc 0,-37 12 180 360 pen .8 ;
      mark box -20,6 20,30 5 pen .7
    mug pen .92 : body -40,-36,4 24,-36,4 24,38,14 -40,38,14 close ; 25,-20 47,-20,12 47,18,12 25,18
    wineglass pen .9 : body -22,-46 22,-46 curve 34,-10 22,8 0,8 curve -22,8 -34,-10 -22,-46 close ; 0,9 0,44 ;
      -20,46 20,46
    birthday.cake pen .9 : body box -44,-6 44,44 8 ; mark -44,14 curve -14,34 14,-2 44,18 pen .75 ; 0,-7 0,-26 ;
      solid oval -2,-48 2,-39
    balloon pen .9 : body 0,22 curve -44,6 -38,-48 0,-48 curve 38,-48 44,6 0,22 close ;
      0,23 curve -10,34 10,40 0,50 pen .7
    tent pen .9 : body 0,-40,3 54,40 -54,40 close ; mark -18,40 0,2 18,40 pen .8
    sofa pen .9 : body -42,-6 -42,-34,10 42,-34,10 42,-6 ;
      body -56,28,8 -56,-10,8 -38,-10,8 -38,8 38,8 38,-10,8 56,-10,8 56,28,8 close ; 42,29 42,37 twin
    rosette pen .9 : body circle 0,-18 29 ; -18,6 -18,48 0,34 18,48 18,6 ; mark circle 0,-18 14 pen .7
    apple.intelligence pen .7 : 0,-58,14 17,-36,14 ring 7 ; 0,-31,16 ring 7 turn 180
    atom pen .7 : oval -48,-18 48,18 spokes 3 ; solid circle 0,0 3
    flask pen .9 : body -11,-44 11,-44 11,-14 42,44,8 -42,44,8 -11,-14 close ; -18,-45 18,-45 ;
      mark -24,14 24,14 pen .75
    ferry pen .9 : body -30,2 -26,-28,6 26,-28,6 30,2 ; 0,-29 0,-42 pen 1.6 ;
      over body 0,-6 46,10 34,40 -34,40 -46,10 close
    fuelpump pen .9 : body box -38,-46 16,46 8 ; mark box -26,-32 4,-10 2 pen .7 ;
      17,4 30,4,6 30,32,6 44,32,6 44,-18,6 30,-34 pen .75
    """
}
