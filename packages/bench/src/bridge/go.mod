module webtools.invalid/bench

go 1.22

require webtools.invalid/webtool v0.0.0

replace webtools.invalid/webtool => ../../../ds4/go
