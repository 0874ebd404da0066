.PHONY: demo test record bench format libpng

demo: libpng ## Records a form, changes it, and writes the report
	swift run TintypeDemo

test: libpng ## Runs every test
	swift test

record: libpng ## Records this repository's snapshots again
	TINTYPE_RECORD=all swift test --filter GalleryTests

bench: libpng ## Times Tintype beside Skia, Cairo and ImageMagick
	Benchmarks/run

format:
	swift format format --in-place --recursive --parallel .

libpng:
	@[ "$$(uname)" = Linux ] || { sed -n 's/^  \([^"]\)/\1/p' Sources/TintypeNeedsLinux/NeedsLinux.swift >&2; exit 1; }
	@echo '#include <png.h>' | cc -E - >/dev/null 2>&1 || .ci/install libpng-dev
