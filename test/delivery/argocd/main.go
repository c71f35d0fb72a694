// The two parts of Argo CD that sync. Its own main package also builds the API server, the UI and the CLI.
package main

import (
	"os"

	controller "github.com/argoproj/argo-cd/v3/cmd/argocd-application-controller/commands"
	reposerver "github.com/argoproj/argo-cd/v3/cmd/argocd-repo-server/commands"
	"github.com/spf13/cobra"
)

func main() {
	argocd := &cobra.Command{Use: "argocd"}
	argocd.AddCommand(controller.NewCommand(), reposerver.NewCommand())
	if argocd.Execute() != nil {
		os.Exit(1)
	}
}
