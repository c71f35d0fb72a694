package main

import (
	"github.com/aws/jsii-runtime-go"
	"github.com/cdk8s-team/cdk8s-core-go/cdk8s/v2"

	rbac "example.com/cdk8s-rbac-go/cdk8srbac"
	"example.com/cdk8s-rbac-go/cdk8srbac/azure"
	"example.com/cdk8s-rbac-go/cdk8srbac/rancher"
)

func main() {
	defer jsii.Close()
	s := jsii.String

	app := cdk8s.NewApp(nil)
	chart := cdk8s.NewChart(app, s("payments"), &cdk8s.ChartProps{Namespace: s("access")})

	viewer := rancher.NewRoleTemplate(chart, s("viewer"), &rancher.RoleTemplateProps{
		Context:  rancher.Context_PROJECT,
		Inherits: &[]rancher.IRoleTemplate{rancher.BuiltInTemplate_WORKLOADS_VIEW()},
	})
	viewer.AllowRead(rbac.Resource_Custom(s("cert-manager.io"), s("certificates")))

	developer := rancher.NewRoleTemplate(chart, s("developer"), &rancher.RoleTemplateProps{
		Context:  rancher.Context_PROJECT,
		Inherits: &[]rancher.IRoleTemplate{viewer},
	})
	developer.AllowReadWrite(rbac.Resource_DEPLOYMENTS(), rbac.Resource_CONFIG_MAPS())
	developer.Allow(&[]rbac.Verb{rbac.Verb_GET()}, rbac.Resource_SECRETS().Named(s("app-config")))

	team := rbac.Principal_EntraGroup(s("3f6c1d52-8a47-4b0e-9c21-5de07a9b6e14"))
	cluster := rancher.Cluster_FromId(s("c-m-7k2qx9fd"))
	project := rancher.NewProject(chart, s("payments"), &rancher.ProjectProps{Cluster: cluster})
	rancher.NewProjectRoleTemplateBinding(chart, s("developers"), &rancher.ProjectRoleTemplateBindingProps{
		Role: developer, Principal: team, Project: project,
	})

	azure.NewRoleAssignment(chart, s("reader"), &azure.RoleAssignmentProps{
		Role:      azure.BuiltInRole_READER(),
		Principal: team,
		Target:    azure.Scope_ResourceGroup(s("3f1c9a52-7d04-4b6e-9a18-c2e5b7d04f61"), s("rg-payments")),
	})

	app.Synth()
}
