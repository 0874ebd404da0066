PREFIX ?= $(if $(shell [ -w /usr/local/bin ] && echo yes),/usr/local,$(HOME)/.local)

.PHONY: install demo test record bench format libpng

demo: libpng ## Records a form, changes it, and writes the report
	swift run TintypeDemo

install: libpng ## Puts `tintype` in PREFIX/bin, with all that side packages need
	Scripts/install "$(patsubst ~/%,$(HOME)/%,$(PREFIX))"

test: libpng ## Runs every test. ONLY=TintypeUITests builds and runs one target's, and FILTER=Stack fewer still
ifdef ONLY
	TINTYPE_TESTS=$(ONLY) swift build --product TintypePackageTests
	TINTYPE_TESTS=$(ONLY) swift test --skip-build $(if $(FILTER),--filter '$(FILTER)')
else
	swift test
endif

record: libpng ## Records this repository's snapshots again
	TINTYPE_RECORD=all swift test --filter GalleryTests

bench: libpng ## Times Tintype beside Skia, Cairo and ImageMagick
	Benchmarks/run

format:
	swift format format --in-place --recursive --parallel .

libpng:
	@[ "$$(uname)" = Linux ] || { sed -n 's/^  \([^"]\)/\1/p' Sources/TintypeNeedsLinux/NeedsLinux.swift >&2; exit 1; }
	@echo '#include <png.h>' | cc -E - >/dev/null 2>&1 || .ci/install libpng-dev
