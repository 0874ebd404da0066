/// What the build plugin writes for `DispatchQueue.main` where work is sent to it.
public var _MainQueue: DispatchQueue { .main }
