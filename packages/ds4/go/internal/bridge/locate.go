package bridge

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const (
	executableName = "webtools-ds4"
	variable       = "WEBTOOLS_DS4_BIN"
	requirements   = "The bridge needs Node.js 20.19 or later and two npm packages: " +
		"run `npm install @webtools/core @webtools/ds4` in your project, or install their tarballs."
)

// findCommand looks at the given path, the environment, node_modules folders and PATH, in that order.
func findCommand(given string) (*exec.Cmd, error) {
	source := "Config.Executable"
	if given == "" {
		given, source = strings.TrimSpace(os.Getenv(variable)), variable
	}
	if given != "" {
		if path, found := resolve(given); found {
			return commandFor(path)
		}
		return nil, errorf("invalid_config", "%s names %s, which is not a file. %s", source, given, requirements)
	}
	for _, script := range installedScripts() {
		if isFile(script) {
			return commandFor(script)
		}
	}
	if path, err := exec.LookPath(executableName); err == nil {
		return commandFor(path)
	}
	return nil, errorf("invalid_config", "%s is not in node_modules or on PATH. %s Or set %s to its path.",
		executableName, requirements, variable)
}

func resolve(name string) (string, bool) {
	find := exec.LookPath
	if isFile(name) {
		find = filepath.Abs
	}
	path, err := find(name)
	return path, err == nil
}

func installedScripts() (scripts []string) {
	for _, start := range []func() (string, error){os.Getwd, os.Executable} {
		folder, err := start()
		for last := ""; err == nil && folder != last; folder, last = filepath.Dir(folder), folder {
			// An install from the git repository is the one package "webtools".
			scripts = append(scripts, filepath.Join(folder, "node_modules/@webtools/ds4/dist/bin.js"),
				filepath.Join(folder, "node_modules/webtools/dist/ds4/bin.js"))
		}
	}
	return scripts
}

func commandFor(path string) (*exec.Cmd, error) {
	// npm links to the script, while pnpm and Windows wrap it in a shell script that finds Node itself.
	target, _ := filepath.EvalSymlinks(path)
	if extension := filepath.Ext(target); extension != ".js" && extension != ".mjs" {
		return exec.Command(path), nil
	}
	node, err := exec.LookPath("node")
	if err != nil {
		return nil, errorf("invalid_config",
			"%s needs Node.js, and `node` is not on PATH. Install Node.js 20.19 or later.", executableName)
	}
	return exec.Command(node, path), nil
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}
