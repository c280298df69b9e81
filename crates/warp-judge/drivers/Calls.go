// Calls a solution's function. See README.md for the protocol.
package main

// Go forbids an import that has the name of one of the user's globals.
import (
	warpJudgeBufio "bufio"
	warpJudgeFmt "fmt"
	warpJudgeOS "os"
	warpJudgeReflect "reflect"
	warpJudgeDebug "runtime/debug"
	warpJudgeStrconv "strconv"
)

func main() {
	// Endless recursion then shows as itself, before the memory runs out.
	warpJudgeDebug.SetMaxStack(32 << 20)
	replies, err := warpJudgeOS.OpenFile("../replies", warpJudgeOS.O_WRONLY|warpJudgeOS.O_APPEND, 0)
	if err != nil {
		panic(err)
	}
	words := warpJudgeBufio.NewScanner(warpJudgeOS.Stdin)
	words.Split(warpJudgeBufio.ScanWords)
	number := func() int {
		if !words.Scan() {
			warpJudgeOS.Exit(0)
		}
		value, _ := warpJudgeStrconv.Atoi(words.Text())
		return value
	}

	// Judges differ in the type of a cell, so the function's own type is asked.
	function := warpJudgeReflect.ValueOf(warpJudgeFunction)
	warpJudgeFmt.Fprintln(replies, "ready")
	for {
		arguments := make([]warpJudgeReflect.Value, function.Type().NumIn())
		for index := range arguments {
			arguments[index] = warpJudgeMatrix(function.Type().In(index), number)
		}
		warpJudgeFmt.Fprintln(replies, "ok", function.Call(arguments)[0])
	}
}

func warpJudgeMatrix(kind warpJudgeReflect.Type, number func() int) warpJudgeReflect.Value {
	rows, width := number(), number()
	matrix := warpJudgeReflect.MakeSlice(kind, rows, rows)
	for row := 0; row < rows; row++ {
		matrix.Index(row).Set(warpJudgeReflect.MakeSlice(kind.Elem(), width, width))
		for column := 0; column < width; column++ {
			matrix.Index(row).Index(column).SetInt(int64(number()))
		}
	}
	return matrix
}
