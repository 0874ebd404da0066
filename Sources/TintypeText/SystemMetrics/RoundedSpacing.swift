/// Where the rounded design's spacing differs from the Display cut's, in 2048ths of an em.
///
/// `docs/text.md` credits the measurements.
enum RoundedSpacing {
  /// What is added to the Display cut's kerning.
  static let extraKerning: KerningGroups = KerningGroups(
    #"""
    ,.… 1 -40,-40,-10,-10   ,.… 7 -10,-10,-30,-30   7 ,.… -40,-40,-10,-10   A V 30,30,20,20   A ’” -40,-40   DOQ _ 54,54
    F _ 30,30,80,80   L ’” ,,60,60   P _ 50,50,10,10   R Y 40,40,50,50   R a 20,20,30,30   S T 40   S Y 40,40,30,30
    T _ 70,70,-20,-20   V A 30,30,20,20   V _ 50,50,30,30   W _ 54,54,38,38   Y CGOQ 40,40,50,50   Y S 70,70,30,30
    Y _ 40,40,-20,-20   Y i 30,30   _ 1 ,,38,38   _ CGOQ 54,54   _ T 70,70,-20,-20   _ V 50,50,30,30   _ W 54,54,38,38
    _ Y 40,40,-20,-20   _ cdegoq 60   _ j -160,-160,-180,-180   _ vy -40   ahmn ‘’“” -50,-50,-30,-30   bop _ 60
    bop x 50   c _ 30   e _ 40   e vy 40,40,10,10   f cdegoq 50,50,40,40   vy _ 120   w a ,,40,40
    ‘“ mnpr 50,50,-10,-10   ’” A -30,-30   ’” cdegoq -50,-50   ’” mnpr 10,10,40,40   … ␣ 100,100,140,140
    """#)

  /// A character, and what is added to its advance in the regular and bold weights.
  private static let additions: [Unicode.Scalar: [Double]] = SystemSpacing.rows(
    of: #"""
      " -19 -4   % -57 -13   ' -90 -87   , 80 76   . 80 76   / 88 162   6 -38 -18   9 -38 -14   : 80 76   ; 80 76
      A -9 -4   K 30 16   \ 88 162   ^ -418 -405   _ -251 -322   ` -19 -14   y -1 8   | 218 287   © -29 -52   « 35 7
      ® -112 -141   ² 19 12   ³ 17 10   · 80 139   ¹ 31 24   » 35 7   ¼ -16 14   ½ -44 -26   ¾ -65 -36   ß 96 48
      – -55 -156   — 346 284   ‘ 98 101   ’ 98 101   “ 181 190   ” 181 190   • -58 17   … 135 135   ′ 98 100   € 309 240
      ™ 263 199   √ 172 142
      ∶ 80 76   \#u{202F} 200 207
      """#, figures: 2)

  static func extraAdvance(of scalar: Unicode.Scalar?, weight: FontWeight) -> Double {
    guard let scalar, let addition: [Double] = additions[scalar] else { return 0 }
    return weight.blend(addition[0], addition[0], addition[1])
  }
}
