// The project has no public address yet. ".invalid" is reserved and never resolves: see README.md for the replace lines.
module webtools.invalid/ds4go/webtool

go 1.22

require (
	github.com/NimbleMarkets/ds4go v0.5.0
	webtools.invalid/webtool v0.0.0
)

// Go follows these only when it builds this module by itself. A program that imports it gets the real ds4go.
replace (
	github.com/NimbleMarkets/ds4go => ./testdata/standin
	webtools.invalid/webtool => ../go
)
