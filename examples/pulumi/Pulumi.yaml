name: access
runtime: nodejs
description: Applies validated Rancher roles and bindings.
