extension Drawings {
  /// Spaces, stops, quotes, dashes and brackets.
  static let punctuation: String = #"""
    U+0020 blank
    U+00A0 blank like=␣
    U+2002 blank plus=1024
    U+2003 blank plus=2048
    U+2004 blank plus=683
    U+2005 blank plus=512
    U+2006 blank plus=341
    U+2007 blank like=0
    U+2008 blank like=.
    U+2009 blank like=␣ times=.5
    U+200A blank like=␣ times=.25
    U+202F blank like=␣ times=.5
    U+205F blank plus=455
    U+3000 blank plus=2048
    . x width=0 : 50,B+.04
    , x width=130 shift=-58 : + comma
    : x width=0 : 50,B+.04 ; 50,94
    ∶ x width=0 like=. : 50,26 ; 50,120
    ; x width=130 shift=-32 : + comma ; 84,94
    ! c width=0 : 50,c 50,30+.3*.8w.9 ; 50,B+.04w.96
    ? c 44 67 : 0,73+.1@86_*.84 50,C-.1>*.88 100,76v*.86s-.2 72,52+.1@214*.84 46,30+.06v*.78 ; 46,B+.04w.96*.94
    ¡ c width=0 like=! : + ! y=x:d
    ¿ c 67 44 like=? : + ? x=r:l y=x:d
    … x 106 102 87 86 : 0,B+.04 ; 50,B+.04 ; 100,B+.04
    · x width=0 : 50,m-.04
    • x width=330 : 50,mw1.9*.66
    ◦ x width=360 like=• : + ring y=33-.3:79+.3 w.7*.5
    ' c width=0 shift=-6 : 50,c*.84 50,63-.14w.8*.8
    " c width=364 : 0,c*.84 0+.08,63-.14w.8*.8 ; 100,c*.84 100-.08,63-.14w.8*.8
    ’ c width=146 shift=-18 like=' : + tick
    ‘ c width=146 shift=18 like=' : + tick x=r:l y=166+.1:66-.2
    ” c width=470 like=" : + tick x=l-.1:27+.4 ; + tick x=73-.4:r+.1
    “ c width=470 like=" : + ” x=r:l y=166+.1:66-.2
    ‚ x width=130 shift=-58 like=, : + comma
    „ x width=470 like=” : + comma x=l-.1:27+.4 *.9 ; + comma x=73-.4:r+.1 *.9
    ʼ c width=130 like=’ : + tick
    ′ c width=130 like=' : + tick
    ″ c width=470 like=” : + ”
    comma x : 100-.04,13+.06_w1.06*.8 0+.1,t_w.76*.72
    tick c : 100-.08,cw1.04*.74 0+.14,66-.26_w.74*.68
    - x 89 89 107 107 : l,m r,m w1.1*.96
    U+2010 x 89 89 107 107 like=- : + -
    U+2011 x 89 89 107 107 like=- : + -
    ‒ x 60 60 like=0 : + -
    – x 46 46 : + -
    — x 46 46 36 36 : + -
    ― x 0 0 like=— : + -
    _ x 1 1 : l,-11-1 r,-11-1 w1.1
    ( c 134 72 : 100,a@229_*.66w.86 0,41v*.86 100,d@311_*.66w.86
    ) c 72 134 : + ( x=r:l
    [ c 150 47 : r,a-.48 0,a-.48 0,d+.48 r,d+.48 w.92*.78
    ] c 47 150 : + [ x=r:l
    { c 50 50 : r,a-.42 92,a-.42< 46,84v 46,60v 2,41< l,41 w.9*.76 ; r,d+.42 92,d+.42< 46,-2^ 46,22^ 2,41< l,41 w.9*.76
    } c 50 50 : + { x=r:l
    / c 2 2 : 0,d+.06_ 100,a w.92*.8
    \ c 2 2 : + / x=r:l
    ⁄ c -120 -120 like=/ times=.5 : 0,b 100,c w.8*.6
    | c width=0 : 50,d 50,a w.92*.8
    ¦ c width=0 like=| : 50,d 50,28 w.92*.8 ; 50,52 50,a w.92*.8
    ‹ x 70 90 : 100,92_ 0+.15,52 100,12_ w.94*.76
    › x 90 70 : + ‹ x=r:l
    « x 60 70 like=‹ times=1.4 : + ‹ x=l:48+.1 *.86 ; + ‹ x=52-.1:r *.86
    » x 70 60 like=‹ times=1.4 : + « x=r:l
    * c 55 40 : 50,c 50,48-.3 w.8*.54 ; 0,87 100,62-.3 w.86*.62 ; 100,87 0,62-.3 w.86*.62
    † c 70 70 like=x : 50,c 50,d+.6 w.92*.8 ; l,70 r,70 *.8
    ‡ c 70 70 like=x : + † ; l,12 r,12 *.8
    & c 74 9 72 -3 : 100,b'*.82 31,57=*.76 15,83^*.72s.2 40,C>*.68 65,82v*.68 38,56@210*.66 0,26v*.86 38,B>*.8
        88,50@86_*.68
    @ c 92 52 : 72,-11-.3@196 51,-14-.3< 0,42^ 51,C-.24> 100,46v 85,17< 70,32^ 70,73 w.84*.64 ;
        70,45^ 49,72< 28,45v 48,18> close w.84*.64
    # c 21 21 : 20,b 42,c w.88*.72 ; 58,b 80,c w.88*.72 ; l+.3,70 r,70 w.9*.72 ; l,30 r-.3,30 w.9*.72
    § c 80 80 like=s plus=100 : + section *.72 ; + section x=r:l y=84:-16-1 *.72
    section c : 92,82@100_ 50,C< 8,83v 50,61@-24 100,36v 70,19@196~
    ¶ c 60 110 like=P : 56,c 56,d+.6 w.9*.6 ; 100,c 100,d+.6 w.9*.6 ; 56,100~ 100,100~ w.9*.6 ;
        42,100> 56,100 56,46 42,46< 0,73^ fill w.9*.6
    disc x : 50,100> 100,50v 50,0< 0,50^ fill
    ring x : 50,100> 100,50v 50,0< 0,50^ close
    box c : 0,0 0,100 100,100 100,0 close
    """#
}
