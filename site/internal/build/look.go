package build

import (
	"fmt"
	"os"
	"path"
	"strings"

	"github.com/laststone/laststone/site/internal/fonts"
)

// addLook adds the style sheets, the fonts and the icon.
func (b *builder) addLook() error {
	faces, err := fonts.Faces()
	if err != nil {
		return err
	}
	b.faces = faces
	var rules strings.Builder
	for _, face := range faces {
		file := b.addAsset(face.Name, ".woff2", face.WOFF2)
		b.assets.Fonts = append(b.assets.Fonts, file)
		// An optional font is used only if it comes in time, so text never reflows.
		fmt.Fprintf(&rules, `@font-face{font-family:%q;font-style:%s;font-weight:%s;font-display:optional;src:url(%s)}`,
			face.Family, face.Style, face.Weight, path.Base(file))
	}
	for name, path := range map[string]*string{"site": &b.assets.Style, "chapter": &b.assets.ChapterStyle} {
		style, err := b.bundleStatic("style/"+name+".css", nil)
		if err != nil {
			return err
		}
		*path = b.addAsset(name, ".css", []byte(rules.String()+style))
	}

	icon, err := os.ReadFile(b.source("static/icon.svg"))
	if err != nil {
		return err
	}
	b.assets.Icon = b.addAsset("icon", ".svg", icon)
	return b.addFontNotices()
}
