// Command site builds the tutorial, and serves it for a preview.
// It runs from the root of the repository.
package main

import (
	"context"
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strings"

	"github.com/laststone/laststone/site/internal/build"
	"github.com/laststone/laststone/site/internal/lesson"
	"github.com/laststone/laststone/site/internal/live"
	"github.com/laststone/laststone/site/internal/po"
)

func main() {
	out := flag.String("out", "dist", "the `folder` to write the site to")
	serve := flag.Bool("serve", false, "serve the site on 127.0.0.1, and build it again whenever a lesson changes")
	port := flag.Int("port", 8000, "the port to serve on; if it is taken, a free one is used")
	archive := flag.String("zip", "", "also write the site to this zip `file`")
	noShrink := flag.Bool("no-shrink", false, "leave the module as Go links it, so that a panic names functions and lines")
	address := flag.String("url", "", "the site's public `address`, for canonical links, preview pictures and a sitemap")
	chapters := flag.String("chapters", "", "build only the chapters in this `list`, such as 1-5,9")
	lessons := flag.String("lessons", "", "a `folder` of your own chapters, to follow the course's")
	languages := flag.String("languages", "", "build only the languages in this `list`, such as es or es,en, with the first at the root")
	flag.CommandLine.Parse(joinChoice(os.Args[1:]))
	if err := run(*out, *archive, *address, *chapters, *lessons, *languages, *serve, *noShrink, *port); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(out, archive, address, chapters, lessons, languages string, serve, noShrink bool, port int) error {
	if flag.NArg() > 0 {
		return fmt.Errorf("%q belongs to no flag: the site's address follows -url, and -help lists the others", flag.Arg(0))
	}
	home, err := build.ParseHome(address)
	if err != nil {
		return err
	}
	choice, err := lesson.ParseChoice(chapters)
	if err != nil {
		return err
	}
	if lessons, err = build.ParseLessons(lessons, out); err != nil {
		return err
	}
	compiler, err := build.NewCompiler(".")
	if err != nil {
		return err
	}
	compiler.NoShrink = noShrink
	if languages = strings.TrimSpace(languages); languages == "" && lessons == "" {
		languages = build.AllLanguages
	}
	options := build.Options{Home: home, Chapters: choice, Lessons: lessons, Languages: languages}
	if serve {
		return serveSite(compiler, options, out, archive, port)
	}
	compiler.Zopfli, _ = exec.LookPath("zopfli") // which a preview does not wait for
	site, err := build.SiteWith(compiler, options)
	if err != nil {
		return err
	}
	return write(site, home, out, archive)
}

func write(site *build.Output, home build.Home, out, archive string) error {
	if err := site.Write(out); err != nil {
		return err
	}
	fmt.Printf("Wrote %d files to %s. %s\n", len(site.Files), out, site.Sizes())
	if site.LeftOut != nil {
		fmt.Printf("Its chapters are %s.\n", site.Numbers())
	}
	fmt.Print(site.Added())
	if home != "" {
		fmt.Printf("Its canonical links, preview pictures and sitemap are for %s\n", home)
	}
	if archive != "" {
		packed, err := site.Zip()
		if err != nil {
			return err
		}
		if err := os.WriteFile(archive, packed, 0o644); err != nil {
			return err
		}
		fmt.Printf("Wrote %s.\n", archive)
	}
	return nil
}

// serveSite outlives any fault in a lesson, even in its first build.
func serveSite(compiler build.Compiler, options build.Options, out, archive string, port int) error {
	options.Cache = &build.Cache{}
	server := &live.Server{Root: compiler.Root, Folders: []string{build.Content, po.Folder}, Log: os.Stderr}
	if options.Lessons != "" {
		server.Folders = append(server.Folders, options.Lessons)
	}
	server.Build = func() (*build.Output, error) {
		site, err := build.SiteWith(compiler, options)
		if err != nil {
			return nil, err
		}
		return site, write(site, options.Home, out, archive)
	}
	server.Refresh()
	listener, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", port))
	if err != nil {
		if listener, err = net.Listen("tcp", "127.0.0.1:0"); err != nil {
			return err
		}
	}
	fmt.Printf("Last Stone is at http://%s/ (Ctrl-C stops it). It follows each lesson that you save.\n", listener.Addr())
	go server.Watch(context.Background())
	return http.Serve(listener, server)
}
