package main

import (
	"fmt"
	"slices"

	"github.com/aws/jsii-runtime-go"
	"github.com/cdk8s-team/cdk8s-core-go/cdk8s/v2"

	rbac "example.com/cdk8s-rbac-go/cdk8srbac"
	"example.com/cdk8s-rbac-go/cdk8srbac/azure"
	"example.com/cdk8s-rbac-go/cdk8srbac/bundles"
	"example.com/cdk8s-rbac-go/cdk8srbac/rancher"
)

var s = jsii.String

type readsNodes struct{ access rbac.Rbac }

func (c *readsNodes) Id() *string       { return s("acme-reads-nodes") }
func (c *readsNodes) Severity() *string { return s("note") }
func (c *readsNodes) Check(manifest interface{}) *[]*rbac.Problem {
	if role := c.access.EffectiveRulesOf(manifest); role != nil {
		for _, rule := range *role.Rules {
			if slices.ContainsFunc(*rule.Resources, func(each *string) bool { return *each == "nodes" }) {
				return &[]*rbac.Problem{{Message: s("reads nodes")}}
			}
		}
	}
	return &[]*rbac.Problem{}
}

func main() {
	defer jsii.Close()
	app := cdk8s.NewApp(nil)
	access := rbac.Rbac_Of(app)
	access.Configure(&rbac.RbacConfig{
		Ranchers: &map[string]*rbac.RancherConfig{"stage": {}, "prod": {Clusters: jsii.Strings("c-prod")}},
	})
	team := rbac.Principal_OktaGroup(s("Audit"))
	var chart cdk8s.Chart
	var cluster rancher.Cluster
	for _, env := range []string{"stage", "prod"} {
		chart = cdk8s.NewChart(app, s(env), &cdk8s.ChartProps{Namespace: s(env)})
		rancher.Crossplane_Enable(chart, &rancher.CrossplaneOptions{ProviderConfigRef: &rancher.ProviderConfigRef{Name: s(env)}})
		cluster = rancher.Cluster_FromId(s("c-" + env))
		cluster.Grant(chart, bundles.StandardRoles_Auditor(chart), team, nil)
		rbac.Rbac_Of(chart).AddCheck(&readsNodes{access})
		noPods := &rbac.ForbidGuardrail{Rules: rbac.Rules_Read(rbac.Resource_PODS()).PolicyRules(), ReportOnly: jsii.Bool(true)}
		rbac.Rbac_Of(chart).AddGuardrails(&rbac.Guardrails{Forbid: &map[string]*rbac.ForbidGuardrail{"no-pods": noPods}})
	}

	project := rancher.Project_FromId(cluster, s("p-4hv8n"), s("p-4hv8n"))
	project.Grant(chart, bundles.StandardRoles_Operator(chart), team, nil)
	rancher.GlobalRole_FromName(s("user-base")).Grant(chart, team, nil)
	addRole := func(name string, initial interface{}) {
		rancher.NewGlobalRole(chart, s(name), &rancher.GlobalRoleProps{
			Rules:      &[]rbac.Rules{rbac.Rules_Read(rbac.Resource_EVENTS())},
			Crossplane: &rancher.ManagedResourceOptions{InitProvider: initial},
		})
	}
	events := &rancher.ProviderRule{Verbs: jsii.Strings("get"), ApiGroups: jsii.Strings(""), Resources: jsii.Strings("events")}
	addRole("typed", &rancher.InitProvider{
		Description: s("Typed"), Labels: &map[string]*string{"team": s("audit")}, Rules: &[]*rancher.ProviderRule{events},
	})
	addRole("plain", &map[string]interface{}{"description": "Plain"})

	shop := cdk8s.NewChart(app, s("shop"), &cdk8s.ChartProps{Namespace: s("shop")})
	rbac.Rbac_Of(shop).DeployTo(cluster)
	azure.Operator_Configure(shop, &azure.OperatorDefaults{CredentialFrom: s("prod-credential")})
	group := azure.Scope_ResourceGroup(s("3f1c9a52-7d04-4b6e-9a18-c2e5b7d04f61"), s("rg-shop"))
	web := azure.NewWorkloadIdentity(shop, s("web"), &azure.WorkloadIdentityProps{
		ResourceGroup: group, Location: s("westeurope"), Issuer: azure.Issuer_FromUrl(s("https://issuer.example.com/a/")),
	})
	bundles.NewGrants(shop, s("read"), &bundles.GrantsProps{
		Principals:  &[]rbac.IPrincipal{web},
		AzureRoles:  &[]azure.IRole{azure.BuiltInRole_READER()},
		AzureScopes: &[]azure.Scope{group},
	})
	either := azure.Condition_Any(azure.Condition_Containers(s("invoices")), azure.Condition_Containers(s("receipts")))
	group.Grant(shop, azure.BuiltInRole_STORAGE_BLOB_DATA_READER(), web, &azure.RoleAssignmentOptions{Condition: either})

	get, secrets := rbac.Verb_GET(), rbac.Resource_SECRETS()
	access.AssertCan(&rbac.AccessQuestion{Principal: web, AzureAction: s("Microsoft.Web/sites/read"), AzureScope: group})
	access.AssertCan(&rbac.AccessQuestion{Principal: team, Verb: get, Resource: secrets, Project: project})
	access.AssertCan(&rbac.AccessQuestion{Principal: team, Verb: get, Resource: rbac.Resource_NODES(), Cluster: cluster})
	access.AssertCannot(&rbac.AccessQuestion{Principal: team, Verb: get, Resource: secrets, Rancher: s("stage")})
	for _, finding := range *access.Findings() {
		fmt.Println(*finding.Check)
	}
	app.Synth()
}
