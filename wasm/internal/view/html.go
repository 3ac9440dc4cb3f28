package view

import "strings"

// escape does without strings.Replacer, which would add to the download.
func escape(text string) string {
	if !strings.ContainsAny(text, "&<>\"\n") {
		return text
	}
	text = strings.ReplaceAll(strings.ReplaceAll(strings.ReplaceAll(text, "&", "&amp;"), "<", "&lt;"), ">", "&gt;")
	return strings.ReplaceAll(strings.ReplaceAll(text, `"`, "&#34;"), "\n", "&#10;")
}

// HTML returns the node as markup, on one line.
func (n Node) HTML() string { return markup(n) }

func markup(nodes ...Node) string {
	var out strings.Builder
	for _, n := range nodes {
		n.write(&out)
	}
	return out.String()
}

func (n Node) write(out *strings.Builder) {
	if n.tag == "" {
		out.WriteString(escape(n.text))
		return
	}
	writeAll(out, "<", n.tag)
	for _, a := range n.attrs {
		writeAll(out, " ", a.name, `="`, escape(a.value), `"`)
	}
	out.WriteByte('>')
	if n.tag == "input" {
		return
	}
	for _, child := range n.children {
		child.write(out)
	}
	writeAll(out, "</", n.tag, ">")
}

func writeAll(out *strings.Builder, parts ...string) {
	for _, part := range parts {
		out.WriteString(part)
	}
}
