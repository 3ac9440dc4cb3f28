//go:build !js

package e2e

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/laststone/laststone/site/internal/driver"
	"github.com/laststone/laststone/site/student"
)

// quickHands work the same controls by script, without scrolling to them.
type quickHands struct {
	student.Hands
	tab *tab
}

func (h quickHands) Use(selector string) {
	h.tab.Until(`(e => e && (e.click(), true))(document.querySelector(%s))`, selector)
}

func (h quickHands) Write(selector, text string) {
	h.tab.Until(`(e => e && (e.value = %s, e.dispatchEvent(new Event("input", {bubbles: true}))))(document.querySelector(%s))`, text, selector)
}

// work is what a pupil did, with the marks that it should get by Bouton's rule, from the rows that they were shown.
type work struct {
	name, text string
	marks      []string // "1", "0", or empty
	carried    int      // answers that adding with carries explains
}

func (w *work) score() string { return strconv.Itoa(strings.Count(strings.Join(w.marks, ""), "1")) }

func nimSum(rows []int64) (sum, total int64) {
	for _, stones := range rows {
		sum, total = sum^stones, total+stones
	}
	return sum, total
}

// seemsLosing is so to one who thinks that the longest row should equal the sum of the others.
func seemsLosing(rows []int64) bool {
	_, total := nimSum(rows)
	return 2*slices.Max(rows) == total
}

// answer does the exercise of that place on a sheet of binary, nim-sum, who wins and a move: well, or else badly.
func (w *work) answer(s reader, place int, well bool) {
	rows := s.Position().Rows()
	sum, total := nimSum(rows)
	right, tempted := well, false
	switch place {
	case 0:
		s.Write(s.In("[name=type]"), strconv.FormatInt(map[bool]int64{true: total, false: total + 16}[well], 2))
	case 1:
		s.Write(s.In("[name=type]"), fmt.Sprint(map[bool]int64{true: sum, false: total}[well]))
		right, tempted = well || sum == total, true
	case 2:
		saysLosing := (sum == 0) == well
		s.Choose("choose", map[bool]string{true: "Losing", false: "Winning"}[saysLosing])
		tempted = seemsLosing(rows) == saysLosing
	case 3:
		row := 0
		if rows[0]--; well {
			rows[0]++
			row = slices.IndexFunc(rows, func(stones int64) bool { return stones^sum < stones })
			rows[row] ^= sum
		}
		s.Choose("pick", fmt.Sprint(row, rows[row]))
		s.Press("take")
		left, _ := nimSum(rows)
		right, tempted = left == 0, seemsLosing(rows)
	}
	if w.marks[place] = map[bool]string{true: "1", false: "0"}[right]; !right && tempted {
		w.carried++
	}
}

const exercisesSet = 4

// doSheet goes from the first exercise to the text to send. Each two bits of ways leave one blank, or do it badly or well.
func (w *work) doSheet(s reader, ways int) {
	for place := range exercisesSet {
		s.WaitForText(s.In(".pager"), fmt.Sprintf("%d of %d", place+1, exercisesSet))
		if way := ways >> (2 * place) & 3; way > 0 {
			w.answer(s, place, way > 1)
		}
		s.Use(s.In(".pager > :last-child"))
	}
	s.Press("hand-in")
	s.WaitFor(s.In("textarea"))
	w.text = s.Text(s.In("textarea"))
}

func (p *tab) pickResults(files map[string]string) {
	var paths []string
	folder := p.T.TempDir()
	for name, text := range files {
		paths = append(paths, filepath.Join(folder, name))
		p.Check(os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644))
	}
	p.do(chromedp.SetUploadFiles(chromedp.CSS(".marks [type=file]"), paths))
}

func (p *tab) dropResults(texts ...string) {
	list, _ := json.Marshal(texts)
	p.Load(`const dataTransfer = new DataTransfer();` + string(list) + `.forEach((text, i) => dataTransfer.items.add(new File([text], "dropped-" + i + ".txt")));
		document.querySelector(".marks").dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));`)
}

func (p *tab) openMarks(address string) {
	p.Reload(address)
	p.WaitFor(`html[data-records-marks="saved"]`)
}

func TestAClassOf30FromTheSheetToTheCSV(t *testing.T) {
	needBrowser(t)
	t.Run("site", func(t *testing.T) { classRound(newTab(t, phone), "") })
	t.Run("single file", func(t *testing.T) {
		sweep(t)
		p := newTabIn(ownBrowser(t), t, driver.NewHost(t, site), phone)
		p.UseSingleFile()
		classRound(p, "#")
	})
}

// classRound puts root before each page's address.
func classRound(p *tab, root string) {
	p.Open(root + "worksheets/")
	setter := p.readerWith(p.finger(), "[data-widget=worksheet]")
	setter.Slide(setter.In("[name=count]"), exercisesSet)
	setter.Press("assign")
	setter.Choose("exercises", "own")
	p.WaitFor(`.assigning .leads a[href*="exercises=own"]`)
	setter.Use(`.assigning .leads a[href*="exercises=own"]`)

	names := []string{"Ana García", "王小明", "=1+1", "007", `O'Neil, "Jo"`, "محمد علي", "Ana García"}
	for len(names) < 30 {
		names = append(names, fmt.Sprint("Pupil ", len(names)))
	}
	var class []*work
	var again *work
	for i, name := range names {
		s := p.readerWith(p.finger(), "[data-widget=homework]")
		if testing.Short() && i >= 2 {
			s = p.readerWith(quickHands{p.finger(), p}, s.Form)
		}
		p.WaitFor(s.In("[name=begin]:not([aria-disabled])"))
		s.Write(s.In("[name=name]"), name)
		if s.Press("begin"); slices.Index(names, name) < i {
			s.Press("another")
		}
		w := &work{name: name, marks: make([]string, exercisesSet)}
		w.doSheet(s, (i+1)*183)
		if class = append(class, w); i == 3 {
			again = &work{name: name, marks: slices.Clone(w.marks)}
			s.Press("again")
			s.Use(s.In(".exercise-list > :first-child"))
			again.doSheet(s, 0b00111111)
		}
		s.Press("swap")
	}

	p.openMarks(root + "marks/")
	files, dropped, pasted := map[string]string{"damaged.txt": strings.Replace(class[0].text, "-1 D", "-1 F", 1)}, []string{again.text}, ""
	for i, w := range class {
		if i < 10 {
			files[fmt.Sprint(i, ".txt")] = w.text
		} else if i < 20 {
			dropped = append(dropped, w.text)
		} else {
			pasted += "[7:28 PM] " + w.name + ": here!\n> " + strings.ToLower(strings.ReplaceAll(w.text, "\n", "\n> "))
		}
	}
	p.dropResults(dropped...)
	p.WaitForText(".marks .status", "11 hand-ins were added.")
	p.WaitForText(".mark-table", "the first is not here")
	p.pickResults(files)
	p.WaitForText(".marks .status", "10 hand-ins were added. 1 was refused.")
	p.WaitForText(".received .refused", "changed or damaged")
	stray := student.HandIn("2", "1", "77", "0", "0", "5", "1", "1798702085", "Eve", "sum", "", "plain", "", "3")
	teacher := p.readerWith(p.finger(), ".marks")
	quickHands{tab: p}.Write(".marks textarea", pasted+class[0].text+stray)
	teacher.Press("receive")
	p.WaitForText(".marks .status", "11 hand-ins were added. 1 was here already.")
	p.WaitForText(".received", "for another sheet")
	p.WaitFor(`html[data-records-marks="saved"]`)

	p.openMarks(root + "marks/")
	p.WaitForText(".mark-table tfoot", "30 pupils")
	p.WaitFor(".mistakes")
	var shown, exported []string
	pupils, answers := 0, 0
	for _, w := range append(class, again) {
		name, number := w.name, map[bool]string{true: "2", false: "1"}[w == again]
		if shown = append(shown, name+"|"+w.score()+strings.NewReplacer("1", "|✓", "0", "|✗", "-", "|–").Replace(dashed(w.marks))); name == "=1+1" || name == "007" {
			name = "'" + name
		}
		if exported = append(exported, fmt.Sprint(name, number, w.score(), exercisesSet, dashed(w.marks))); w != again {
			pupils, answers = pupils+min(w.carried, 1), answers+w.carried
		}
	}
	expectSame(p.T, "the table", shown, driver.Eval[[]string](p,
		`[...document.querySelectorAll(".mark-table tbody tr")].map(row => [...row.querySelectorAll("bdi, td")].map(cell => cell.textContent).join("|"))`))
	p.WaitForText(".tallies", fmt.Sprintf("Adding with carries%d of 30 pupils, in %d answers", pupils, answers))

	teacher.Choose("separator", ";")
	text, marked := strings.CutPrefix(p.download(".marks [name=export]", "marks-sheet-*.csv"), "\ufeff")
	table := csv.NewReader(strings.NewReader(text))
	table.Comma = ';'
	rows, err := table.ReadAll()
	if err != nil || !marked {
		p.T.Fatalf("%q: %v", text, err)
	}
	var got []string
	for _, row := range rows[1:] {
		count, _ := strconv.Atoi(row[4])
		got = append(got, fmt.Sprint(row[0], row[1], row[3], count, dashed(row[6:])))
	}
	expectSame(p.T, "the CSV", exported, got)

	teacher.Use(".mark-table .later button")
	p.WaitForText(".pupil-marks h3:focus", again.name)
	if boards, right := p.Count(".pupil-marks li [data-position]"), p.Count(".pupil-marks .given.right"); boards != exercisesSet || strconv.Itoa(right) != again.score() {
		p.T.Errorf("the pupil's paper has %d boards, and %d right answers", boards, right)
	}
	teacher.Use(".pupil-marks > :first-child [name=back]")
	p.WaitFor(".mark-table .later button:focus")
	teacher.Use(`.tallies a[href$="nim-sum"]`)
	p.WaitFor(`[data-step="hidden-order/#nim-sum"]:target`)
}

func dashed(marks []string) (text string) {
	for _, mark := range marks {
		text += (mark + "-")[:1]
	}
	return text
}

func expectSame(t *testing.T, what string, want, got []string) {
	t.Helper()
	if !slices.Equal(slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(got))) {
		t.Errorf("%s has\n%q, not\n%q", what, got, want)
	}
}

func TestTheMarksFitAPhoneAndPassAnAudit(t *testing.T) {
	needBrowser(t)
	p := newTab(t, phone)
	handIn := func(seed, name, work, number string) string {
		return student.HandIn(slices.Concat([]string{"2", "2", seed, "0", "0", work, number, "1798702085", name, "sum", "outcome", "move", "", "plain", "turtles", ""},
			[]string{"15", "1", "", "Losing", "Winning", "Losing", "1 1 1", "", "", ""})...)
	}
	long := strings.Repeat("Wolfeschlegel", 4)
	p.openMarks("marks/")
	p.dropResults(handIn("1", long, "1", "1"), handIn("1", long, "1", "2"), handIn("1", long, "2", "1"), handIn("2", "Eve", "3", "1"), "no homework")
	p.WaitFor(".mistakes")
	p.Click(".mark-table button")
	p.Click("[name=discard][value=one]")
	p.WaitFor(".confirm")
	for _, fault := range p.LayoutFaults() {
		t.Error(fault)
	}
	expectNoAxeFindings(p, phone)
}

// A tap that lasts a few frames is worked out beforehand, and some of its drawing follows the paint.
func TestASlowTapLeadsFromAPaperBackToItsRow(t *testing.T) {
	needBrowser(t)
	p := newTab(t, phone)
	settle := func() {
		driver.Eval[bool](p, `(async () => { for (let i = 0; i < 4; i++) await new Promise(done => requestAnimationFrame(() => setTimeout(done))); return true })()`)
	}
	finger := p.Pointer(func(x, y float64) error {
		call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: x, Y: y}}})
		settle()
		call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}})
		return nil
	})
	p.openMarks("marks/")
	p.dropResults(student.HandIn("2", "1", "77", "0", "0", "5", "1", "1798702085", "Ana", "sum", "", "plain", "", "3"))
	finger.Use(".mark-table button")
	p.WaitFor(".pupil-marks h3:focus")
	finger.Use(".pupil-marks [name=back]")
	if settle(); !p.Shows(".mark-table button:focus") {
		t.Errorf("the focus is on %s", driver.Eval[string](p, `document.activeElement.outerHTML`))
	}
}

func TestMarksAndProgressStayApart(t *testing.T) {
	needBrowser(t)
	p, ana := newTab(t, desktop), student.HandIn("2", "1", "77", "0", "0", "5", "1", "1798702085", "Ana", "sum", "", "plain", "", "3")
	p.finishStep("#no-draws")
	p.Open("chapters/")
	before := p.export()
	p.importFile("homework.txt", ana, "a pupil’s homework, not a progress file")

	p.openMarks("marks/")
	p.pickResults(map[string]string{"progress.txt": before, "ana.txt": "\xff\xfe" + strings.Join(strings.Split(ana, ""), "\x00") + "\x00", "film.mp4": strings.Repeat("x", 1<<20+1)})
	p.WaitForText(".marks .status", "1 hand-in was added. 2 were refused.")
	p.WaitForText(".received", "exported progress")
	p.dropResults(make([]string, 1001)...)
	p.WaitForText(".marks .status", "too much at once")
	p.WaitFor(`html[data-records-marks="saved"]`)

	p.Open("chapters/")
	if after := p.export(); after != before {
		t.Errorf("progress was\n%s\nand is\n%s", before, after)
	}
	p.erase()
	p.finishStep("#single-stones")
	p.openMarks("marks/")
	p.WaitForText(".mark-table", "Ana")
	keys := p.Keyboard()
	keys.Use(`.marks [name=discard][value=all]`)
	p.WaitFor(".marks [name=cancel]:focus")
	keys.Use(`.marks [name="discard:sure"]`)
	p.WaitForText(".marks .status:focus", "1 hand-in has been erased.")
	p.WaitFor(`html[data-records-marks="saved"]`)
	p.openMarks("marks/")
	p.WaitForText(".marks", "No results are kept")
	p.expectDone("#single-stones")
}
