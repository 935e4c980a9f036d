# Every recipe runs through scripts/toolchain.sh, which installs the pinned tools when needed.
WITH_TOOLS := scripts/toolchain.sh
PORT ?= 8080
NATIVE_FEATURES := reader,replays,site
WASM_FEATURES := app,reader,replays,worker
# The site's wasm gets a standard library built for size, in which a panic is a bare trap. That
# saves a tenth of the download. These options are not stable yet, so they rely on the pinned compiler.
# `make dist PANICS=1` and `make run PANICS=1` do without them, and log panics in the console.
ifneq ($(PANICS),1)
SMALL_STD := env RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_abort \
	CARGO_UNSTABLE_BUILD_STD_FEATURES=optimize_for_size \
	CARGO_UNSTABLE_PANIC_IMMEDIATE_ABORT=true CARGO_PROFILE_RELEASE_PANIC=immediate-abort
endif

.PHONY: run dist package tools test lint test-native test-browser bench bench-win-rate browser

run:
	@echo "Building the site (a few minutes the first time), then serving http://127.0.0.1:$(PORT)/"
	@$(WITH_TOOLS) $(SMALL_STD) trunk serve --release --port $(PORT)

dist:
	@echo "Building the site into dist/ (a few minutes the first time)"
	@$(WITH_TOOLS) $(SMALL_STD) trunk build --release

package: dist
	@$(WITH_TOOLS) cargo run --quiet --locked --features site --bin site package dist denkpause.zip

tools:
	$(WITH_TOOLS) cargo build --locked --profile tools --features reader --examples
	cp target/tools/examples/mines target/tools/examples/wordlist target/tools/

bench: dist browser
	$(WITH_TOOLS) scripts/bench-engine.sh
	npx playwright test --config benches

bench-win-rate:
	$(WITH_TOOLS) scripts/bench-win-rate.sh

test: lint test-native test-browser

lint: node_modules
	$(WITH_TOOLS) cargo fmt --check
	$(WITH_TOOLS) cargo clippy --locked --all-targets --features $(NATIVE_FEATURES) -- -D warnings
	$(WITH_TOOLS) cargo clippy --locked --target wasm32-unknown-unknown --features $(WASM_FEATURES) -- -D warnings
	$(WITH_TOOLS) --linters shellcheck scripts/*.sh .ci/run
	$(WITH_TOOLS) --linters actionlint .github/workflows/*.yml
	npx tsc -p public/tsconfig.page.json
	npx tsc -p public/tsconfig.workers.json
	npx biome ci --error-on-warnings

test-native:
	$(WITH_TOOLS) cargo test --locked --features $(NATIVE_FEATURES)

# Listing the benchmarks loads them, which shows whether they still fit the tests' helpers.
test-browser: package browser
	npx playwright test --config benches --list >/dev/null
	npx playwright test

browser: node_modules
	@scripts/install-browser.sh

node_modules: package-lock.json
	@echo "Installing the test tools from package-lock.json"
	npm ci --no-audit --no-fund
	@touch node_modules
