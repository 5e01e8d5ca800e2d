# The anchors of the released manual, by page. To rename a heading, put `(old-anchor)=` above it.
agreement:
  - agreement-with-ygopro-core
  - figures
  - known-differences
  - out-of-scope
architecture:
  - architecture
  - folders
  - what-is-public
  - the-tool
  - the-site
  - the-engine
build:
  - building-the-site
  - partial-builds
  - publishing
  - what-a-failed-build-leaves
  - the-result-cache
  - addresses
  - api-json
  - apijson
  - in-your-own-sphinx-project
check:
  - checking-scripts
  - your-helpers-and-your-database
  - silencing-a-rule
  - formats
  - files-and-limits
  - what-it-does-not-see
  - noise
compare:
  - comparing-the-engine-with-a-real-core
  - method
  - results
contributing:
  - adding-a-function-a-card-or-a-guide
  - a-function
  - a-card
  - a-guide
  - a-rule-of-the-engine
daily:
  - testing-as-you-write
  - filling-in-expected-output
  - running-on-every-save
  - tracing-callbacks
  - line-coverage
  - in-ci
  - with-pytest
definition:
  - the-api-definition
  - entries
  - functions
  - shared-parameters
  - types
  - variables
  - constants
  - edopro-names
  - extending-and-overriding
  - faults
  - the-cache
  - working-on-ygodoc-s-own-definition
  - working-on-ygodocs-own-definition
drift:
  - finding-drift
  - reading-the-list
  - json
examples:
  - the-format-of-an-example
  - text
  - output
  - set-up
  - cards-and-effects-in-short-form
  - card-files
  - statements
  - answers
export:
  - exporting-to-editors-and-to-the-game
  - the-lua-language-server
  - dataeditorx
files:
  - files-packs-and-their-limits
  - how-a-file-may-be-saved
  - databases
  - packs
  - limits
index:
  - manual
play:
  - playing-a-duel
  - entries
  - saving
projects:
  - your-own-project
  - settings
  - card-data
  - your-own-helpers
  - the-site
python-api:
  - module-ygodoc
  - python-api
  - ygodoc.FaultyFileError
  - ygodoc.Outcome
  - ygodoc.Outcome.path
  - ygodoc.Outcome.line
  - ygodoc.Outcome.passed
  - ygodoc.Outcome.skipped
  - ygodoc.Outcome.outputs
  - ygodoc.Outcome.report
  - ygodoc.UsageError
  - ygodoc.run_duel
  - ygodoc.run_examples
search:
  - searching-the-site
  - how-well-it-ranks
speed:
  - speed
  - the-site
  - a-whole-build
  - a-save-under-serve
  - ten-times-the-examples
  - the-checker
  - the-two-backends
test:
  - running-examples
  - reading-a-failure
  - limits
  - the-real-core
  - recording-what-a-core-confirmed
  - from-python
writing:
  - writing-a-guide
  - duels
  - zone-masks
  - tables-from-a-duel
  - cards-and-scripts
  - wrong-and-right
  - from-the-definition
  - search
  - names-and-links
