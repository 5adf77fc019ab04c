module github.com/NimbleMarkets/ds4go

go 1.22
