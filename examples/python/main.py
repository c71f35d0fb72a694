from cdk8s import App, Chart
from cdk8s_rbac import Principal, Resource, Verb, azure, rancher

app = App()
chart = Chart(app, "payments", namespace="access")

viewer = rancher.RoleTemplate(
    chart, "viewer", context=rancher.Context.PROJECT, inherits=[rancher.BuiltInTemplate.WORKLOADS_VIEW]
)
viewer.allow_read(Resource.custom("cert-manager.io", "certificates"))

developer = rancher.RoleTemplate(chart, "developer", context=rancher.Context.PROJECT, inherits=[viewer])
developer.allow_read_write(Resource.DEPLOYMENTS, Resource.CONFIG_MAPS)
developer.allow([Verb.GET], Resource.SECRETS.named("app-config"))

team = Principal.entra_group("3f6c1d52-8a47-4b0e-9c21-5de07a9b6e14")
project = rancher.Project(chart, "payments", cluster=rancher.Cluster.from_id("c-m-7k2qx9fd"))
rancher.ProjectRoleTemplateBinding(chart, "developers", role=developer, principal=team, project=project)

azure.RoleAssignment(
    chart,
    "reader",
    role=azure.BuiltInRole.READER,
    principal=team,
    target=azure.Scope.resource_group("3f1c9a52-7d04-4b6e-9a18-c2e5b7d04f61", "rg-payments"),
)

app.synth()
