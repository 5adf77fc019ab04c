module webtools.invalid/examples/research

go 1.22

require webtools.invalid/webtool v0.0.0

replace webtools.invalid/webtool => ../../packages/ds4/go
