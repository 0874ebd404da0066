// `make install` builds this empty target, which has every library beneath it. In a build that uses what was installed,
// it has none, and is all that Tintype's products hold.
