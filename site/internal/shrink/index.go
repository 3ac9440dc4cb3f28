package shrink

// The runtime's findfunc goes from an address to a bucket, which holds a place in the
// index, which holds a function's entry and the offset of its record.
const (
	bucketSize, bucketsPerFunction = 20, 16
	indexEntrySize                 = 8
)

// bucketsSize ends with the place in the last function's first bucket, where the linker stops.
func bucketsSize(functions int) int { return (functions-1)*bucketsPerFunction*bucketSize + 4 }

// indexBuilder returns the body of a function that fills in the buckets, the index and each
// record's entry. They only count upward, which takes little code, and which gzip cannot predict.
func indexBuilder(t functionTable) []byte {
	const i, nextRecord, bucket = 0, 1, 2
	get := func(local int64) code { return code{{localGet, local}} }
	number := func(value int) code { return code{{i32Const, int64(value)}} }
	plus := func(a, b code) code { return join(a, b, code{{i32Add, 0}}) }
	times := func(a code, b int) code { return join(a, number(b), code{{i32Mul, 0}}) }
	set := func(local int64, value code) code { return join(value, code{{localSet, local}}) }
	store := func(base int, offset, value code) code { return join(offset, value, code{{i32Store, int64(base)}}) }
	countUp := func(local int64, limit int, steps ...code) code {
		return join(code{{loop, 0}}, join(steps...), set(local, plus(get(local), number(1))),
			get(local), number(limit), code{{i32LtU, 0}, {brIf, 0}, {end, 0}})
	}

	entry := plus(get(i), number(firstEntry))
	offsets := plus(code{{localGet, nextRecord}, {i32Load, tableCountField}}, code{{localGet, nextRecord}, {i32Load8U, dataCountField}})
	return appendCode(appendLocals(nil, []byte{i32Type, i32Type, i32Type}), join(
		set(nextRecord, number(t.records.address)),
		countUp(i, len(t.functions),
			store(0, get(nextRecord), entry),
			store(t.index.address, times(get(i), indexEntrySize), entry),
			store(t.index.address+4, times(get(i), indexEntrySize), plus(get(nextRecord), number(-t.index.address))),
			set(nextRecord, plus(plus(get(nextRecord), number(recordSize)), times(offsets, 4)))),
		countUp(bucket, len(t.buckets.content)/bucketSize+1,
			store(t.buckets.address, times(get(bucket), bucketSize), join(get(bucket), number(bucketsPerFunction), code{{i32DivU, 0}}))),
		code{{end, 0}}))
}
