extension Drawings {
  /// What the monospaced, rounded and serif designs draw differently.
  static let alternates: String = #"""
    i.mono x 124 104 : l+.2,100 52,100~ ; 52,x 52,0~ ; l,0 r,0 ; 50,i
    ı.mono x 124 104 : l+.2,100 52,100~ ; 52,x 52,0~ ; l,0 r,0
    j.mono x 100 170 anchor=100 : + ȷ.mono ; 100,i
    ȷ.mono x 100 170 anchor=100 : 14,100 100,100~ ; 100,x 100,b+.1v 36,D+.06< l,D+.1!
    l.mono x 124 104 : l+.1,a-.5 52,a-.5~ ; 52,a 52,0~ ; l,0 r,0
    r.mono x 80 60 foot=26 : l,100 26,100~ ; 26,x 26,0~ ; l,0 70,0 ; 26,56^j 82,X>s.25 r,X-.2!
    f.mono x 100 100 : 38,b 38,x^ 78+.3,A-.08> r,A-.12! ; l,92 r-.1,92 *.9
    t.mono x 96 124 anchor=34 : 34,132-.2 34,28+.2v 76+.3,B+.06> r,B+.1! ; l,100 r,100 *.9
    m.mono x 56 56 : + m w.94*.8
    w.mono x 14 14 : + w w.94*.84
    I.mono c 110 110 : 50,0~ 50,100~ ; l,100 r,100 ; l,0 r,0
    J.mono c 80 130 anchor=80 : + J ; 30,100 100,100~
    M.mono c 66 66 : 0,b 0,c w.94*.84 ; 100,b 100,c w.94*.84 ; 0+.1,c 50,32_ w.84*.7 ; 100-.1,c 50,32_ w.84*.7
    0.mono c 70 70 : + 0 ; 8,24~ 92,76~ w.8*.66
    1.mono c 100 70 : 54,0~ 54,c ; 54-.5,100!~ l+.1,76-.1! ; l,0 r,0
    -.mono x 59 59 : l,m+.3 r,m+.3 w1.1*.96
    *.mono c 62 62 : 50,88 50,-2 w.9*.7 ; 0,65 100,21 w.9*.7 ; 100,65 0,21 w.9*.7
    /.mono c 123 102 : 0,-16_ 100,116_ w.92*.8
    =.mono x 80 62 : l,80+.55 r,80+.55 *.84 ; l,40-.55 r,40-.55 *.84
    z.rounded x 72 70 : l+.06,100 100-.1,100 0+.05,0 r,0 *.94
    Z.rounded c 76 76 : l+.08,100 100-.1,100 0+.05,0 r,0
    f.rounded x -3 75 anchor=60 : 36,b-.08 36,116-.3^s-.24 74+.44,A-.17>s-.4*.8 r,A-.19!*.8 ;
        l,100-.04 r-.05,100-.04 *.8
    r.rounded x 92 56 anchor=56 foot=0 : + r
    t.rounded x 3 78 anchor=39 foot=66 : + t
    1.rounded c 81 204 : 100,b-.08 100,c+.08 ; 100-.1,100+.02~ l,72-.1 w.96
    2.rounded c 77 76 : 0,71+.1@88_*.88 49,C>*.92 97,73v*.94 72,42=*.98 0+.05,0 r,0*.96
    4.rounded c 44 38 : 78,b-.08 78,c+.08 *.94 ; 78-.06,100+.04~*.84 0,23*.88 r,23*.88
    7.rounded c 73 63 : l,100 100,100 17,b-.06
    $.rounded c 102 126 : + S *.92 ; 50,115+.1 50,-15-.1 w.72*.44
    -.rounded x 82 82 : + -
    —.rounded x 0 0 : + -
    ….rounded x 87 46 : + …
    i.serif x width=0 plus=90 : + i
    l.serif x width=0 plus=80 : + l
    I.serif c width=0 plus=130 : + I
    f.serif x 40 0 plus=20 : + f
    k.serif x 108 66 plus=80 : + k
    m.serif x 108 104 plus=60 : + m
    n.serif x 108 104 plus=60 : + n
    h.serif x 108 104 plus=60 anchor=0 : + h
    u.serif x 104 108 plus=50 : + u
    r.serif x 108 26 plus=70 foot=0 : + r
    v.serif x 70 70 plus=40 : 0,x 50,b'w.6*.7 ; 100,x 50+.1,b' thin
    w.serif x 70 70 plus=60 : 0,x*.9 27,b'w.6*.66 ; 50,x' 27+.1,b' thin ; 50+.24,x'*.8 75,b'w.6*.66 ;
        100,x 75+.1,b' thin
    x.serif x 74 74 plus=40 : + x
    y.serif x 70 70 plus=40 : 0,x 50+.25,b+2~s-1.05*.76w.92 ; 100,x 50,b= 16-.24,D+.04< 6-.44,D+.06! thin
    A.serif c 84 84 plus=80 : 0,b 50-.1,c' thin ; 100,b 50,c'w.6*.7 ; 15-.2,30~ 83,30~
    H.serif c 130 130 plus=80 : + H
    K.serif c 126 76 plus=100 : + K
    M.serif c 130 130 plus=80 : 0,b 0,c{ thin ; 100,b 100,c} *.9 ; 0,c'*.9 47,b'w.6*.66 ; 100-.66,c' 47+.1,b' thin
    N.serif c 130 130 plus=20 : 0,b 0,c{ thin ; 100,b' 100,c thin ; 0,c'*.9 100,b'w.8*.7
    R.serif c 120 76 plus=60 anchor=44 : + R
    U.serif c 120 120 plus=20 : 0,c 0,34v 50,B> 100,34^w.56 100,cw.56
    V.serif c 84 84 plus=80 : 0,c 50,b'w.6*.7 ; 100,c 50+.1,b' thin
    W.serif c 84 84 plus=100 : 0,c*.94 27,b'w.6*.7 ; 50,c' 27+.1,b' thin ; 50+.26,c'*.86 75,b'w.6*.7 ;
        100,c 75+.1,b' thin
    X.serif c 84 84 plus=60 : + X
    Y.serif c 84 84 plus=60 : 0,c 50,42_~*.9w.9 ; 100,c 50+.3,42_~ thin ; 50,b 50,42.1~
    1.serif c 90 190 : 70,b 70,c' ; 70-.5,100!~ l,80! thin
    (.mono c width=284 : 100,117@229_*.66w.86 0,50v*.86 100,-17@311_*.66w.86
    ).mono c width=284 : + (.mono x=r:l
    5.rounded c 99 64 : 11,100~ r-.36,100 *.92 ; 11,c 3,45-.5 *.8w.96 ;
        3+.1,47@44~w.8*.7 55,65>*.8s.3 100,33v*.96 50,B<*.88 0,22-.1@102_*.8
    M.rounded c 124 108 : 0,b 0,c *.9 ; 100,b 100,c *.9 ; 0+.03,c*.82 50,b*.66 ; 100-.03,c*.82 50,b*.66
    N.rounded c 122 108 : 0,b 0,c *.92 ; 100,b 100,c *.92 ; 0-.04,c 100+.04,b *.9
    5.serif c 80 72 : 11-.4,100~w1.8*1.3 r-.36,100w1.8*1.3 ; 11,c' 3,44_~ thin ;
        3-.1,44@56_~w.42*.5 52,65>s.3 100,33v*.96 50,B< 0,24-.06@98_*.86
    a.serif x 54 100 plus=20 anchor=52 : + a
    c.serif x 58 52 anchor=54 foot=54 : 100,74@104_*.86 52,X< 0,50v 52,B> 100+.2,26@66_w.44*.7
    e.serif x 58 58 anchor=51 foot=54 : 0,56~ r,56 ; 100,56~*.92 100,58^*.92 51,X< 0,50v 53,B> 100+.2,25@64_w.44*.7
    ..mono x width=0 : + . w1.25*.9
    ,.mono x width=170 : + comma w1.2*.9
    :.mono x width=0 : 50,B+.04w1.25*.9 ; 50,94w1.25*.9
    ;.mono x width=170 : + comma w1.2*.9 ; 70,94w1.25*.9
    """#
}
