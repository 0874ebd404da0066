// Swift Testing asks for a module of this name wherever it is imported beside one named UIKit.
@_exported import Testing
