@_exported import TintypeUI
