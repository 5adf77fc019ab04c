// The project has no public address yet. ".invalid" is reserved and never resolves: see README.md for the replace line.
module webtools.invalid/webtool

go 1.22
