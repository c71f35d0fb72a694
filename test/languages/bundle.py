import jsii
from cdk8s import App, Chart
from cdk8s_rbac import ICheck, Principal, Problem, Rbac, Resource, Rules, Verb, azure, bundles, rancher


@jsii.implements(ICheck)
class ReadsNodes:
    def __init__(self, rbac):
        self.rbac = rbac

    @property
    def id(self):
        return "acme-reads-nodes"

    @property
    def severity(self):
        return "note"

    def check(self, manifest):
        role = self.rbac.effective_rules_of(manifest)
        reads_nodes = role is not None and any("nodes" in rule.resources for rule in role.rules)
        return [Problem(message="reads nodes")] if reads_nodes else []


app = App()
rbac = Rbac.of(app)
rbac.configure(ranchers={"stage": {}, "prod": {"clusters": ["c-prod"]}})
team = Principal.okta_group("Audit")
for env in ["stage", "prod"]:
    chart = Chart(app, env, namespace=env)
    rancher.Crossplane.enable(chart, provider_config_ref=rancher.ProviderConfigRef(name=env))
    cluster = rancher.Cluster.from_id(f"c-{env}")
    cluster.grant(chart, bundles.StandardRoles.auditor(chart), team)
    Rbac.of(chart).add_check(ReadsNodes(rbac))
    Rbac.of(chart).add_guardrails(forbid={"no-pods": {"rules": Rules.read(Resource.PODS).policy_rules, "reportOnly": True}})

project = rancher.Project.from_id(cluster, "p-4hv8n", "p-4hv8n")
project.grant(chart, bundles.StandardRoles.operator(chart), team)
rancher.GlobalRole.from_name("user-base").grant(chart, team)
events = rancher.ProviderRule(verbs=["get"], api_groups=[""], resources=["events"])
typed = rancher.InitProvider(description="Typed", labels={"team": "audit"}, rules=[events])
for name, initial in [("typed", typed), ("plain", {"description": "Plain"})]:
    options = rancher.ManagedResourceOptions(init_provider=initial)
    rancher.GlobalRole(chart, name, rules=[Rules.read(Resource.EVENTS)], crossplane=options)

shop = Chart(app, "shop", namespace="shop")
rbac_of_shop = Rbac.of(shop)
rbac_of_shop.deploy_to(cluster)
azure.Operator.configure(shop, credential_from="prod-credential")
group = azure.Scope.resource_group("3f1c9a52-7d04-4b6e-9a18-c2e5b7d04f61", "rg-shop")
issuer = azure.Issuer.from_url("https://issuer.example.com/a/")
web = azure.WorkloadIdentity(shop, "web", resource_group=group, location="westeurope", issuer=issuer)
bundles.Grants(shop, "read", principals=[web], azure_roles=[azure.BuiltInRole.READER], azure_scopes=[group])
either = azure.Condition.any(azure.Condition.containers("invoices"), azure.Condition.containers("receipts"))
group.grant(shop, azure.BuiltInRole.STORAGE_BLOB_DATA_READER, web, condition=either)

rbac.assert_can(principal=web, azure_action="Microsoft.Web/sites/read", azure_scope=group)
rbac.assert_can(principal=team, verb=Verb.GET, resource=Resource.SECRETS, project=project)
rbac.assert_can(principal=team, verb=Verb.GET, resource=Resource.NODES, cluster=cluster)
rbac.assert_cannot(principal=team, verb=Verb.GET, resource=Resource.SECRETS, rancher="stage")
print("\n".join(finding.check for finding in rbac.findings))
app.synth()
