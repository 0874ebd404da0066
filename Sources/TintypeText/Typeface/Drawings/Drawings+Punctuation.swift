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
    , x width=130 : + comma
    : x width=0 : 50,B+.04 ; 50,94
    ; x width=130 : + comma ; 70,94
    ! c width=0 : 50,c 50,30+.3*.8w.9 ; 50,B+.04w.96
    ? c 60 60 : 0,73+.1@86_*.84 50,C>*.88 100,76v*.86s-.2 72,52+.1@214*.84 46,30+.06v*.78 ; 46,B+.04w.96*.94
    ¡ c width=0 like=! : + ! y=x:d
    ¿ c 60 60 like=? : + ? x=r:l y=x:d
    … x 90 90 : 0,B+.04 ; 50,B+.04 ; 100,B+.04
    · x width=0 : 50,m
    • x width=330 : 50,mw2.3*.6
    ◦ x width=360 like=• : + ring y=33-.3:79+.3 w.7*.5
    ' c width=0 : 50,c*.84 50,62-.2w.8*.8
    " c width=330 : 0,c*.84 0+.08,62-.2w.8*.8 ; 100,c*.84 100-.08,62-.2w.8*.8
    ’ c width=130 like=' : + tick
    ‘ c width=130 like=' : + tick x=r:l y=166+.1:66-.2
    ” c width=470 like=" : + tick x=l-.1:27+.4 ; + tick x=73-.4:r+.1
    “ c width=470 like=" : + ” x=r:l y=166+.1:66-.2
    ‚ x width=130 like=, : + comma
    „ x width=470 like=” : + comma x=l-.1:27+.4 *.9 ; + comma x=73-.4:r+.1 *.9
    ʼ c width=130 like=’ : + tick
    ′ c width=130 like=' : + tick
    ″ c width=470 like=” : + ”
    comma x : 100-.04,13+.24_w1.06*.8 0+.1,-38-.36_w.76*.72
    tick c : 100-.08,cw1.04*.74 0+.14,66-.26_w.74*.68
    - x 112 112 : l,m-.1 r,m-.1 *.92
    U+2010 x 112 112 like=- : + -
    U+2011 x 112 112 like=- : + -
    ‒ x 60 60 like=0 : + -
    – x 50 50 : + -
    — x 20 20 : + -
    ― x 0 0 like=— : + -
    _ x 16 16 : l,d+1.45 r,d+1.45 *.7
    ( c 104 66 : 100,a+.1@229_*.66w.86 0,41v*.86 100,d@311_*.66w.86
    ) c 66 104 : + ( x=r:l
    [ c 116 66 : r,a-.36 0,a-.36 0,d+.4 r,d+.4 w.92*.78
    ] c 66 116 : + [ x=r:l
    { c 50 50 : r,a-.42 92,a-.42< 46,84v 46,60v 2,41< l,41 w.9*.76 ; r,d+.42 92,d+.42< 46,-2^ 46,22^ 2,41< l,41 w.9*.76
    } c 50 50 : + { x=r:l
    / c 10 10 : 0,d+.6_ 100,a w.92*.8
    \ c 10 10 : + / x=r:l
    ⁄ c -120 -120 like=/ times=.5 : 0,b 100,c w.8*.6
    | c width=0 : 50,d 50,a w.92*.8
    ¦ c width=0 like=| : 50,d 50,28 w.92*.8 ; 50,52 50,a w.92*.8
    ‹ x 70 90 : 100,92_ 0+.15,52 100,12_ w.94*.76
    › x 90 70 : + ‹ x=r:l
    « x 60 70 like=‹ times=1.4 : + ‹ x=l:48+.1 *.86 ; + ‹ x=52-.1:r *.86
    » x 70 60 like=‹ times=1.4 : + « x=r:l
    * c 60 60 : 50,c 50,45-.3 w.8*.54 ; 0,87 100,60-.3 w.86*.62 ; 100,87 0,60-.3 w.86*.62
    † c 70 70 like=x : 50,c 50,d+.6 w.92*.8 ; l,70 r,70 *.8
    ‡ c 70 70 like=x : + † ; l,12 r,12 *.8
    & c 66 30 : 100,b'*.82 31,57=*.76 15,83^*.72s.2 40,C>*.68 65,82v*.68 38,56@210*.66 0,26v*.86 38,B>*.8 88,50@86_*.68
    @ c 60 60 : 72,-6-.3@196 51,-9-.3< 0,44^ 51,C> 100,48v 85,17< 70,32^ 70,73 w.84*.64 ;
        70,45^ 49,72< 28,45v 48,18> close w.84*.64
    # c 40 40 : 20,b 42,c w.88*.72 ; 58,b 80,c w.88*.72 ; l+.3,70 r,70 w.9*.72 ; l,30 r-.3,30 w.9*.72
    § c 80 80 like=s plus=100 : + section *.72 ; + section x=r:l y=84:-16-1 *.72
    section c : 92,82@100_ 50,C< 8,83v 50,61@-24 100,36v 70,19@196~
    ¶ c 60 110 like=P : 56,c 56,d+.6 w.9*.6 ; 100,c 100,d+.6 w.9*.6 ; 56,100~ 100,100~ w.9*.6 ;
        42,100> 56,100 56,46 42,46< 0,73^ fill w.9*.6
    disc x : 50,100> 100,50v 50,0< 0,50^ fill
    ring x : 50,100> 100,50v 50,0< 0,50^ close
    box c : 0,0 0,100 100,100 100,0 close
    """#
}
