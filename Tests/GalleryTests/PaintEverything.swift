import Foundation

// The gallery tests the rasterizer, so none of it may pass unpainted. The loader calls this before any test.
@used @section(".init_array")
private let paintEverything: @convention(c) () -> Void = { setenv("TINTYPE_PAINT", "1", 1) }
