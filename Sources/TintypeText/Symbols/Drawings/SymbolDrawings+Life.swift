extension SymbolDrawings {
  static let life: String = """
    figure : solid circle 0,-41 6 ; -38,-19 38,-19 pen 1.15 ; 0,-17 0,8 pen 2.1 ; 5,8 15,48 twin pen 1.2
    figure.stand : solid circle 0,-41 6 ; 0,-20 14,-20,6 20,10 twin ; 0,-17 0,8 pen 2.1 ; 6,8 8,48 twin pen 1.2
    figure.wave : solid circle 0,-41 6 ; -20,10 -14,-20,6 18,-20,6 30,-46 ; 0,-17 0,8 pen 2.1 ; 6,8 8,48 twin pen 1.2
    figure.walk : solid circle 5,-42 6 ; 1,-20 -3,6 pen 2 ; -24,2 -19,-15 1,-23 13,-6 27,0 ; -2,6 12,24 18,47 pen 1.2 ;
      -5,8 -10,28 -23,46 pen 1.2
    figure.walk.motion : + figure.walk at 14,0 ; -46,-20 -24,-20 pen .6 ; -48,0 -28,0 pen .6 ; -44,20 -18,20 pen .6
    figure.run : solid circle 17,-41 6 ; 7,-19 -4,5 pen 2 ; -28,-10 -15,-24 8,-22 20,-5 36,-10 ;
      -3,5 17,20 10,46 pen 1.2 ; -6,7 -16,26 -38,32 pen 1.2
    figure.hiking : + figure.walk ; 31,-12 35,48 pen .6 ; -17,-29 -23,-13 pen 1.7
    figure.stairs : + figure.walk size .8 at -12,-10 ; -36,48 -4,48 -4,34 20,34 20,18 44,18 pen .75
    figure.dance : solid circle 2,-39 6 ; 0,-17 0,6 pen 2 ; -34,-6 -16,-19 16,-21 30,-44 ; -2,8 -8,48 pen 1.2 ;
      3,6 28,16 14,33 pen 1.2
    figure.flexibility : solid circle 20,-26 6 ; 6,-8 0,14 pen 2 ; 2,-10 -4,-34,14 20,-50 ; 10,-8 34,8 ;
      2,16 34,22 48,50 pen 1.2 ; -3,16 -26,38 -58,50 pen 1.2
    stairs : -48,40 -48,20 -24,20 -24,0 0,0 0,-20 24,-20 24,-40 48,-40
    person.crop.rectangle : + rectangle ; mark solid oval -12,-23 12,3 pen .8 ;
      mark solid -27,36 curve -22,10 22,10 27,36 close pen .5
    person.crop.square : + square ; mark solid oval -12,-23 12,3 pen .8 ;
      mark solid -27,36 curve -22,10 22,10 27,36 close pen .5
    person.crop.rectangle.stack : + person.crop.rectangle size .85 at 0,13 pen .95 ; -36,-36 36,-36 pen .8 ;
      -27,-49 27,-49 pen .75
    person.text.rectangle : + rectangle ; mark solid + person size .4 at -22,0 pen .5 ; mark 10,-14 37,-14 pen .7 ;
      mark 10,1 37,1 pen .7 ; mark 10,16 28,16 pen .7
    person.xmark : + person at -16,0 second ; + xmark size .38 at 42,-8 pen .9
    person.checkmark : + person at -16,0 second ; + checkmark size .42 at 42,-8 pen .85
    person.questionmark : + person at -16,0 second ; + questionmark size .55 at 44,-10 pen .85
    person.wave.2 : + person at -18,0 ; arc 0,-20 27 -28 28 pen .8 second level 1 ; arc 0,-20 46 -32 32 pen .8 second
      level 2
    person.line.dotted.person : + person size .62 at 42,0 twin pen .85 ; solid circle 13,-6 .3 twin pen .8 ;
      solid circle 0,-6 .3 pen .8
    person.and.background.dotted : + person size .72 pen .9 ; solid circle 54,-42 .5 twin pen .8 ;
      solid circle 27,-42 .5 twin pen .8 ; solid circle 54,-14 .5 twin pen .8 ; solid circle 54,14 .5 twin pen .8 ;
      solid circle 54,42 .5 twin pen .8 ; solid circle 31,-14 .5 twin pen .8
    person.3.sequence : + person size .75 at 40,0 pen .88 ; front + person size .75 pen .88 ;
      front + person size .75 at -40,0 pen .88
    smiley : + face.smiling
    eyes pen .85 : body oval 5,-34 47,34 twin ; mark solid circle 20,6 6 ; mark solid circle -32,6 6
    brain pen .88 : body 0,-34 curve 6,-48 28,-44 30,-30 curve 46,-28 50,-12 44,-3 curve 54,10 46,26 34,27
      curve 30,46 6,46 0,34 twin ; mark 0,-34 0,34 pen .8 ; mark 30,-29 curve 28,-20 22,-16 15,-16 twin pen .65 ;
      mark 43,-2 curve 36,5 26,5 20,1 twin pen .65 ; mark 33,26 curve 28,19 22,18 15,20 twin pen .65
    brain.head.profile pen .9 : body -26,48 -26,22 curve -56,-6 -38,-47 0,-47
      curve 26,-47 36,-30 36,-12 46,8 36,12 36,32,8 14,32 14,48 close ; mark + cloud size .42 at -3,-17 pen .65
    hand.thumbsdown : + hand.thumbsup turn 180
    hand.raised pen .85 : body -30,10 arc -23,-28 7 180 360 arc -8.5,-40 7.5 180 360 arc 6.5,-43 7.5 180 360 arc 21,-33
      7 180 360 28,8 curve 36,-10 52,-6 45,7 curve 34,30 28,49 0,49 curve -20,49 -30,34 -30,10 close ;
      mark -16,-30 -16,-4 pen .6 ; mark -1,-40 -1,-6 pen .6 ; mark 14,-36 14,-4 pen .6
    hands.sparkles : + hand.raised size .8 turn -18 at -20,12 second ; gap box -30,-42 30,44 22 turn -18 at 14,16 ;
      + hand.raised size .8 turn -18 at 14,16 ; solid 0,-14 3,-3 ring 4 at 42,-36 pen .3 ;
      solid 0,-10 2,-2 ring 4 at 8,-46 pen .3
    hand.point.up pen .88 : body -16,14 arc -8,-36 8 180 360 0,-8 curve 16,-10 38,-6 38,10 curve 38,36 28,48 8,48
      curve -14,48 -24,32 -36,12 curve -40,0 -26,-4 -16,14 close ; mark 12,-6 12,6 pen .6 ; mark 25,-3 25,8 pen .6
    hand.point.up.left : + hand.point.up turn -30
    hand.tap : + hand.point.up size .92 turn -20 at 9,10 ; arc -9,-18 26 130 365 pen .8 second
    hand.draw : + hand.point.up size .85 turn -20 at 10,9 ;
      -48,-8 curve -50,-50 -14,-48 0,-42 curve 14,-36 28,-38 38,-46 pen .7
    rectangle.and.hand.point.up.left : box -54,-44 40,18 10 pen .9 ; gap circle 20,18 27 ;
      + hand.point.up.left size .68 at 20,14 pen .9
    hare pen .88 : body -42,14 curve -42,-18 -4,-20 16,-6 curve 4,-16 -4,-34 0,-42 curve 14,-40 24,-26 30,-16
      curve 46,-16 56,-2 54,4 curve 50,14 36,12 30,14 36,38 22,38 12,22 0,26 8,38 -22,38
      curve -36,36 -42,26 -42,14 close ; circle -50,4 6 ; mark solid circle 38,-3 .5
    tortoise pen .88 : body -48,16 curve -42,-42 24,-42 30,16 close ;
      body 30,4 curve 36,-22 62,-16 58,0 curve 54,10 40,8 32,16 ; -32,18 -35,30 pen 1.5 ; 14,18 17,30 pen 1.5 ;
      mark -30,-12 -18,2 0,2 12,-12 pen .6
    ant pen .8 : body circle 0,-28 11 ; body circle 0,-3 9 ; body oval -15,10 15,48 ; 6,-38 16,-50 twin ;
      9,-8 28,-14 34,-28 twin ; 10,-1 30,4 40,14 twin ; 8,5 26,24 30,42 twin
    ladybug pen .85 : body oval -33,-28 33,46 ; solid arc 0,-26 16 185 355 close ; mark 0,-26 0,46 pen .8 ;
      mark solid circle 16,-2 2 twin ; mark solid circle 15,22 2 twin ; 29,-12 43,-22 twin ; 34,9 48,9 twin ;
      28,30 41,41 twin ; 8,-40 15,-49 twin
    flame pen .92 : body -8,-48 curve 22,-42 37,-14 37,12 curve 37,34 22,48 0,48 curve -22,48 -37,34 -37,14
      curve -37,2 -32,-8 -26,-14 curve -24,-8 -20,-5 -16,-4 curve -4,-16 -2,-32 -8,-48 close ; mark solid 3,2
      curve 20,16 18,34 0,34 curve -14,34 -16,22 -10,16 -4,20 curve 2,16 4,10 3,2 close size 1.15 at 0,-4 pen .3
    tree pen .9 : body -22,22 curve -50,22 -50,-12 -30,-16 curve -34,-58 34,-58 30,-16 curve 50,-12 50,22 22,22 close ;
      0,22 0,49 pen 1.2 ; mark 0,20 0,-14 pen .8 ; mark 0,8 13,-5 pen .7
    carrot pen .9 : body -44,44 curve -40,26 -16,-14 -2,-20 curve 12,-24 24,-12 20,2 curve 14,16 -26,40 -44,44 close ;
      17,-17 40,-40 ; 12,-22 16,-45 ; 22,-12 45,-16 ; mark -14,0 -6,8 pen .65
    mountain.2 pen .9 : body -8,34 26,-22,4 62,34,3 close ; over body -62,34,3 -16,-38,4 30,34,3 close ;
      mark -33,-8 -22,0 -14,-8 -6,0 2,-8 pen .65
    globe.americas : + circle ; mark solid -30,-28 -8,-38 10,-30 -2,-18 -8,-8 -16,-8 -6,2 -22,-6 close pen .6 ;
      mark solid -2,4 12,2 26,12 16,26 6,38 4,22 -4,14 close pen .6
    globe.europe.africa : + circle ; mark solid -14,-22 -4,-36 22,-32 32,-20 12,-18 0,-24 close pen .6 ;
      mark solid -22,-4 -10,-10 14,-6 24,4 14,18 6,34 -2,28 -4,10 -18,8 close pen .6
    sun.min : body circle 0,0 20 pen .95 ; 0,-38 0,-40 spokes 8 pen 1.1
    sunrise pen .88 : body arc 0,24 19 165 375 close ; -52,42 52,42 ; 38,24 47,24 twin ; 27,-1 33,-7 twin ; 0,-14 0,-42 ;
      -12,-31 0,-43 12,-31
    sunset pen .88 : body arc 0,24 19 165 375 close ; -52,42 52,42 ; 38,24 47,24 twin ; 27,-1 33,-7 twin ; 0,-14 0,-42 ;
      -12,-23 0,-11 12,-23
    sun.rain : + sun.max size .8 at 0,-16 pen .85 ; -44,34 -52,52 pen .8 second ; -12,36 -19,52 pen .8 second ;
      20,36 13,52 pen .8 second ; 52,34 44,52 pen .8 second
    cloud.sun : + sun.max size .6 at 30,-16 pen .78 second ; front + cloud size .85 at -14,14 pen .95
    cloud.moon : + moon size .6 at 30,-14 pen .85 ; front + cloud size .85 at -14,12 pen .95
    cloud.rain : + cloud size .9 at 0,-16 ; -20,28 -28,46 pen .8 second ; 3,28 -5,46 pen .8 second ; 26,28 18,46 pen .8
      second
    cloud.drizzle : + cloud size .9 at 0,-14 ; -20,31 -24,40 pen .8 second ; 3,35 -1,44 pen .8 second ; 26,31 22,40 pen
      .8 second
    cloud.heavyrain : + cloud size .9 at 0,-18 ; -26,26 -36,50 pen .8 second ; -7,26 -17,50 pen .8 second ; 12,26 2,50
      pen .8 second ; 31,26 21,50 pen .8 second
    cloud.snow : + cloud size .9 at 0,-16 ; solid circle 24,30 1 twin second ; solid circle 0,30 1 second ; solid
      circle 12,45 1 twin second
    cloud.fog : + cloud size .9 at 0,-16 ; -34,29 34,29 pen .8 second ; -34,45 34,45 pen .8 second
    cloud.bolt : + cloud size .9 at 0,-18 ; front solid + bolt size .48 at 0,27 pen .4 second
    cloud.sun.rain : + cloud.sun size .85 at 0,-14 ; -30,36 -36,49 pen .75 third ; -10,36 -16,49 pen .75 third ; 10,36
      4,49 pen .75 third
    moon.stars : + moon size .83 at -8.5,10.5 ; solid 0,-17.7 3.6,-3.6 ring 4 at 30,-13 pen .3 second ;
      solid 0,-10.5 2.2,-2.2 ring 4 at 6.5,-39 pen .3 second
    moonphase.new.moon : circle 0,0 45.7
    moonphase.full.moon : solid circle 0,0 45.7
    moonphase.first.quarter : + circle.righthalf.filled
    moonphase.last.quarter : + circle.lefthalf.filled
    moonphase.waxing.crescent : circle 0,0 45.7 ; solid arc 0,0 45 -90 90 curve 30,28 30,-28 0,-45 close pen .3
    moonphase.waxing.gibbous : circle 0,0 45.7 ; solid arc 0,0 45 -90 90 curve -30,28 -30,-28 0,-45 close pen .3
    moonphase.waning.crescent : + moonphase.waxing.crescent flip
    moonphase.waning.gibbous : + moonphase.waxing.gibbous flip
    sparkle : solid 0,-46 9,-9,20 ring 4 pen .4
    snowflake pen .8 : 0,0 0,-48 spokes 6 ; -12,-40 0,-28 12,-40 spokes 6
    wind pen .88 : -48,-14 arc 12,-28 14 90 -160 ; -48,4 arc 38,-7 11 90 -130 ; -48,21 arc 6,32 11 -90 160
    water.waves pen .88 : -48,-24 curve -14,-50 14,-6 48,-32 ; -48,4 curve -14,-22 14,22 48,-4 ;
      -48,32 curve -14,6 14,50 48,24
    humidity : + water.waves size .85 at -8,-4 ; front + drop size .55 at 30,16 pen .85
    aqi.low : solid circle 0,-40 .5 spokes 10 ; solid circle 0,-19 .5 spokes 5
    aqi.medium : solid circle 0,-41 1.5 spokes 10 ; solid circle 0,-20 3 spokes 5
    aqi.high : solid circle 0,-42 3.5 spokes 10 ; solid circle 0,-21 4.5 spokes 5 ; solid circle 0,0 2.5
    dog pen .9 : body -22,-36 curve -8,-42 8,-42 22,-36 curve 34,-10 36,42 0,42 curve -36,42 -34,-10 -22,-36 close ;
      body 24,-36 curve 46,-38 58,-4 46,8 curve 36,12 30,-6 24,-36 close twin ; mark solid circle 12,-8 1 twin ;
      mark solid -6,14 6,14 0,21 close pen .6
    fish pen .9 : body 65,0 curve 44,-42 -10,-40 -38,-7 -65,-28 -65,28 -38,7 curve -10,40 44,42 65,0 close ;
      body 22,-31 curve 14,-46 0,-53 -14,-53 -8,-27 ; body 22,31 curve 14,46 0,53 -14,53 -8,27 ;
      mark solid circle 38,-5 1.5
    lungs pen .9 : body 14,-24 curve 34,-40 56,20 48,40 curve 40,46 14,36 14,20 close twin ; 0,-46 0,-12 14,2 twin
    ear pen .9 : body -28,-14 curve -28,-58 34,-56 32,-12 curve 30,10 14,14 10,32 curve 4,52 -24,48 -24,28 ;
      mark -12,-10 curve -12,-34 16,-32 15,-12 pen .75 ; mark -12,-6 curve 4,-4 2,14 -10,14 pen .75
    eyeglasses pen .85 : circle 31,0 22 twin ; -9,-4 curve -4,-9 4,-9 9,-4 ; 53,-4 62,-6 twin
    bolt.horizontal : + bolt turn 70
    cloud.bolt.rain : + cloud.bolt ; -26,28 -33,44 pen .75 third ; 31,28 24,44 pen .75 third
    tornado pen .88 : -44,-40 44,-40 ; -36,-20 30,-20 ; -20,0 28,0 ; -4,20 28,20 ; 0,40 14,40
    thermometer.high : + thermometer.medium ; mark 0,0 0,-32 pen .75
    thermometer.sun : + thermometer.medium at 20,0 ; + sun.max size .5 at -30,-16 pen .65
    moon.zzz : + moon size .9 at -8,6 ; + z size .3 at 22,-14 pen .6 second ; + z size .22 at 42,-36 pen .5 second
    globe.asia.australia : + circle ; mark solid -32,-20 -12,-37 20,-33 14,-14 2,2 -6,-10 -18,0 close pen .6 ;
      mark solid 4,20 20,12 28,22 18,30 close pen .6
    """
}
