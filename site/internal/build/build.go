// Package build puts the site together: pages, styles, fonts and the engine, the
// same again in one file, and what stores it for offline use.
package build

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"

	"github.com/laststone/laststone/engine/msg"
	"github.com/laststone/laststone/site/internal/fonts"
	"github.com/laststone/laststone/site/internal/lesson"
)

// Output is a built site. The same sources and toolchain give the same bytes.
type Output struct {
	Files          map[string][]byte // by path from the root of the site
	*lesson.Course                   // in the first language
	Languages      []*Language
	ModuleSize     int // of the WebAssembly module, gzipped
	// WhyLarger is empty unless the module is not shrunk.
	WhyLarger string
	byZopfli  bool
}

// builder holds what the stages of one language's build hand on to one another. Its paths are from that language's root.
type builder struct {
	Output
	language *Language
	root     string
	compiler Compiler
	goRoot   string
	assets   assets
	faces    []fonts.Face
	drawings map[string]string // paths, by name
	notices  []notice
	pages    []page
	home     Home
	examples []msg.M // queries for the search page to suggest
	cache    *Cache
	pictures map[string]*picture // by the address of their page
}

// assets are the paths that every page needs, from the root of the site.
type assets struct {
	Module, Runtime, Icon, TouchIcon string
	Style, ChapterStyle              string
	Fonts                            []string
	Index                            string // for the search page alone
	Catalogue                        string // empty in English
	Encoder                          string // of QR codes, for a worksheet alone
}

// Site builds the site in every language, from the repository at root.
func Site(root string) (*Output, error) {
	compiler, err := NewCompiler(root)
	if err != nil {
		return nil, err
	}
	return SiteWith(compiler, Options{Languages: AllLanguages})
}

// Options are what may differ between builds of one repository. The zero value is the whole course in English, for any address.
type Options struct {
	Home     Home // adds what needs the site's own address
	Chapters lesson.Choice
	// Lessons is a folder of a teacher's own chapters, to follow the course's.
	Lessons string
	// Languages lists codes, as in "es,en", or is [AllLanguages]. The first stands at the root of the site.
	Languages string
	Cache     *Cache // of an earlier build, or nil
}

// SiteWith builds the site from a compiler's repository.
func SiteWith(compiler Compiler, options Options) (*Output, error) {
	return assemble(compiler, options, (*builder).addEngine)
}

// assemble builds the site around a module, which is the slow part, and which a test may leave out.
func assemble(compiler Compiler, options Options, addModule func(*builder) error) (*Output, error) {
	options.Cache = cmp.Or(options.Cache, &Cache{}) // one build also repeats itself
	languages, err := chooseLanguages(compiler.Root, options)
	if err != nil {
		return nil, err
	}
	// A change in one language's file builds only that language again.
	shared := fmt.Sprint(options.Home, options.Chapters, Stamp(filepath.Join(compiler.Root, Content)))
	if options.Lessons != "" {
		shared += options.Lessons + Stamp(options.Lessons)
	}
	for _, language := range languages {
		shared += fmt.Sprintln(language.Folder, language.Tag, language.Name, language.Offer(), language.Decline())
	}
	var site Output
	for i, language := range languages {
		part, err := cached(options.Cache, "site "+language.Code, shared+language.stamp, func() (*Output, error) {
			b := &builder{Output: Output{Files: map[string][]byte{}, Languages: languages}, language: language, root: compiler.Root, compiler: compiler, home: options.Home, cache: options.Cache}
			return &b.Output, b.build(options, addModule)
		})
		if err != nil {
			return nil, err
		} else if i == 0 {
			site = *part
			site.Files, site.Languages = map[string][]byte{}, languages
		}
		for name, content := range part.Files {
			site.Files[path.Join(language.Folder, name)] = content
		}
	}
	return &site, nil
}

func (b *builder) build(options Options, addModule func(*builder) error) (err error) {
	defer b.language.use()()
	if b.Course, err = b.readCourse(options.Lessons); err != nil {
		return err
	}
	if b.language.File != "" {
		b.SortGlossary(b.language.Tag)
	}
	if err := b.Abridge(options.Chapters); err != nil {
		return err
	}
	if err := checkPrograms(b.root, b.Course, b.cache); err != nil {
		return err
	}
	for _, stage := range []func() error{
		func() error { return addModule(b) }, b.addCatalogue, b.addRuntime, b.addLook, b.addDrawings, b.addIndex, b.addEmbedding, b.addManifest, b.gatherNotices, b.drawPages,
		b.drawPictures, b.addStoredPages, b.addSingleFile, b.addPackedScripts, b.addNotFound, b.addPictures, b.addSitemap,
	} {
		if err := stage(); err != nil {
			return err
		}
	}
	return nil
}

func (b *builder) source(path string) string { return filepath.Join(b.root, "site", path) }

// addAsset names a file by its content, so that no cache can serve a stale one. All languages have one folder for them, and so share those that are alike.
func (b *builder) addAsset(name, extension string, content []byte) (path string) {
	path = b.language.top() + lesson.Assets + name + "-" + fingerprint(content) + extension
	b.Files[path] = content
	return path
}

func fingerprint(content []byte) string {
	sum := sha256.Sum256(content)
	return fmt.Sprintf("%x", sum[:5])
}

func (o *Output) paths() []string { return slices.Sorted(maps.Keys(o.Files)) }
