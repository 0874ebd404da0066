extension SymbolDrawings {
  static let papers: String = """
    doc.plaintext : + rectangle.portrait pen .95 ; mark -18,-26 18,-26 pen .72 ; mark -18,-9 18,-9 pen .72 ;
      mark -18,8 4,8 pen .72
    doc.richtext : + rectangle.portrait pen .95 ; mark solid box -18,-29 18,-4 3 pen .5 ; mark -18,13 18,13 pen .72 ;
      mark -18,29 18,29 pen .72
    text.page : + doc.plaintext
    text.doc : + doc.text
    doc.zipper : + doc ; mark -17,-34 -17,8 pen .6 ; mark box -22,12 -12,30 4 pen .55
    doc.text.magnifyingglass : body box -41,-53 34,44 11 pen .95 ; mark -23,-32 15,-32 pen .75 ;
      mark -23,-14 15,-14 pen .75 ; front body circle 15.5,26 16.5 pen .85 ; 28,39 41,53 pen 1.1
    clipboard pen .92 : body box -37,-42 37,52 11 ; over solid box -15,-51 15,-35 5 pen .7
    list.clipboard : + clipboard ; mark -18,-11 18,-11 pen .7 ; mark -18,9 18,9 pen .7 ; mark -18,29 4,29 pen .7
    doc.on.clipboard : + clipboard size .84 at -14,-10 pen .95 ;
      over body -10,-20,9 18,-20 46,8 46,54,9 -10,54,9 close pen .9 ; mark 17,-18 17,9,6 44,9 pen .8
    pencil.and.list.clipboard : + list.bullet.clipboard at -10,0 ; front 18,40 54,4 pen 1.3
    chart.bar.doc.horizontal : + rectangle.portrait pen .95 ; mark -18,-24 6,-24 pen 1.2 ; mark -18,0 18,0 pen 1.2 ;
      mark -18,24 -4,24 pen 1.2
    note : + rectangle size .92 ; mark -48,-18 48,-18 pen .85
    note.text : + note ; mark -28,2 28,2 pen .7 ; mark -28,18 10,18 pen .7
    newspaper pen .9 : body -32,-42,9 48,-42,9 48,42,11 -41,42 -32,32 close ; -32,-18 -50,-18,6 -50,42,9 -36,42 ;
      mark -14,-23 31,-23 pen .75 ; mark solid box -14,-7 3,9 2 pen .5 ; mark 17,-6 31,-6 pen .7 ;
      mark 17,8 31,8 pen .7 ; mark -14,25 31,25 pen .75
    book.closed room 3,-11 .62 : body -35,-48,11 35,-48,5 35,26 -35,26 close pen .92 ; -35,20 -35,48,11 36,48 pen .92 ;
      31,27 31,47 pen .7
    book.pages pen .92 : -40,-34 -14,-52,5 -2,-34 ; 4,-38 24,-52,5 28,-34 pen .8 ; body box -40,-34 40,52 8 ;
      mark -20,-10 20,-10 pen .72 ; mark -20,9 20,9 pen .72 ; mark -20,28 4,28 pen .72
    magazine pen .92 : -38,-36 24,-53,6 24,-36 ; body box -38,-36 38,53 8 ; mark solid box -20,-17 20,12 2 pen .4 ;
      mark -20,32 20,32 pen .75
    books.vertical pen .8 : outlined box -54,-33 -32,44 4 ; outlined box -32,-19 0,44 4 ; outlined box 0,-44 22,44 4 ;
      filled body box -54,-33 -42,44 3 ; filled body box -29,-19 -4,44 3 ; filled body box 9,-44 20,44 3 ;
      body box -8,-37 8,37 4 turn -8 at 43,6 ; mark -22,-7 -11,-7 pen .7 ; mark -22,32 -11,32 pen .7
    scroll pen .9 : body -28,-44 28,-44,11 28,22 48,22 48,44,11 -28,44,11 close ; -28,-44 -48,-44,10 -48,-20 -28,-20 ;
      mark -6,42 -6,22 28,22 pen .8 ; mark -12,-22 13,-22 pen .7 ; mark -12,-4 13,-4 pen .7
    map pen .9 : body -48,-29 -17,-44 17,-29 48,-44 48,29 17,44 -17,29 -48,44 close ;
      outlined mark -17,-44 -17,29 spokes 2 pen .85 ; filled mark -16,-52 -16,44 spokes 2 pen .9
    mappin.and.ellipse : solid circle 0,-35 14 ; 0,-20 0,26 ; -18,13 curve -56,20 -54,47 0,47 twin pen .85
    film pen .88 : body box -52,-41 52,41 9 ; mark 30,-41 30,41 twin pen .8 ; mark -30,0 30,0 pen .8 ;
      mark 31,-20 51,-20 twin pen .65 ; mark 31,0 51,0 twin pen .65 ; mark 31,20 51,20 twin pen .65
    film.stack : + film size .85 at 0,13 pen .9 ; -35,-36 35,-36 pen .7 ; -25,-49 25,-49 pen .6
    photo.stack : + photo size .85 at 0,13 pen .95 ; -35,-36 35,-36 pen .7 ; -25,-49 25,-49 pen .6
    photo.on.rectangle : body box -55,-43 29,19 10 pen .9 ; gap box -31,-21 55,43 10 pen 1.8 ;
      + photo size .8 at 12,11 pen .95
    photo.on.rectangle.angled : body box -42,-31 42,31 10 turn -11 at -14,-10 pen .9 ;
      gap box -29,-19 57,45 10 pen 1.8 ; + photo size .8 at 14,13 pen .95
    envelope.open pen .92 : body -50,-12,4 0,-48,6 50,-12,4 50,46,11 -50,46,11 close ; mark -47,-8 -16,17 twin pen .75 ;
      mark -45,42 0,8,8 45,42 pen .8
    envelope.arrow.triangle.branch : + envelope size .88 at -10,-12 ; gap circle 38,26 25 ;
      + arrow.triangle.branch size .48 at 38,26 pen .75
    tray.full : + tray ; mark -22,-24 22,-24 pen .6 ; mark -29,-11 29,-11 pen .6
    tray.2 : + tray size .9 at 0,-14 ; body -47,20 -47,46,10 47,46,10 47,20 pen .92
    tray.and.arrow.down : + tray at 0,10 second ; gap box -14,-40 14,-14 0 ; 0,-50 0,-2 pen .9 ; -14,-14 0,0 14,-14 pen
      .9
    tray.and.arrow.up : + tray at 0,10 second ; gap box -14,-40 14,-14 0 ; 0,-50 0,0 pen .9 ; -14,-38 0,-52 14,-38 pen
      .9
    plus.rectangle.on.folder : + folder size .85 at -10,-10 ; front body box -8,-2 54,44 8 pen .9 ;
      mark + plus size .32 at 23,21 pen .75
    wallet.pass pen .92 : body -37,-47,10 -14,-47 curve -8,-33 8,-33 14,-47 37,-47,10 37,47,10 -37,47,10 close ;
      mark -19,-14 19,-14 pen .72 ; mark -19,3 8,3 pen .72
    giftcard : + rectangle ; mark -53,4 53,4 pen .7 ; mark -18,-41 -18,41 pen .7 ;
      mark -18,4 curve -50,-4 -34,-34 -18,4 curve -2,-34 14,-4 -18,4 pen .6
    banknote : body box -56,-33 56,33 7 pen .92 ; mark oval -13,-17 13,17 pen .8 ; mark solid circle 36,0 1 twin
    ticket pen .92 : body -54,-33,8 54,-33,8 arc 54,0 11 270 90 54,33,8 -54,33,8 arc -54,0 11 90 -90 close ;
      mark -22,-10 22,-10 spokes 2 pen .7
    paperclip : 22,-22 arc 0,28 22 0 180 arc -6,-36 16 180 360 10,24 arc 2,24 8 0 180 -6,-22 turn 40 pen .8
    pencil.line : + pencil ; -8,40 46,40 pen .8
    eraser pen .92 : body box -44,-21 44,21 8 turn -45 ; mark -14,-21 -14,21 turn -45 pen .8 ; -14,45 44,45 pen .8
    scissors pen .9 : circle -34,-24 14 ; circle -34,24 14 ; -22,-15 48,28 ; -22,15 48,-28
    flag.checkered : + flag ; solid -38,-39 -12,-43 -12,-16 -38,-13 close pen .1 ;
      solid -12,-16 14,-9 14,16 -12,10 close pen .1 ; solid 14,-36 40,-39 40,-13 14,-9 close pen .1
    highlighter pen .9 : body -13,-52,5 13,-52,5 13,18 6,30 -6,30 -13,18 close turn 45 ; 0,32 0,44 turn 45 pen 1.3 ;
      -44,44 30,44 pen .8
    scribble : -46,8 curve -10,-50 4,-44 -14,0 curve -32,44 -10,40 10,0 curve 24,-28 34,-16 26,8 curve 18,34 34,34 46,20
    movieclapper pen .9 : body -46,-8 46,-8 46,44,9 -46,44,9 close ; -46,-9 -48,-26 40,-46 44,-28 close ;
      -18,-32 -24,-15 ; 12,-39 6,-21
    """
}
