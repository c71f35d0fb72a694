# The IDs are made up.
rancherVersion: '2.14'
strict: true

clusters:
  dev-eu: { id: c-m-ngq2cd9w, labels: { env: dev, zone: general } }
  dev-us: { id: c-m-fpxcvjcd, labels: { env: dev, zone: general } }
  dev-asia: { id: c-m-rrdkdwrc, labels: { env: dev, zone: general } }
  dev-eu-regulated: { id: c-m-9xfk22xc, labels: { env: dev, zone: regulated } }
  staging-eu: { id: c-m-xxqckcwg, labels: { env: staging, zone: general } }
  staging-us: { id: c-m-mrgwfxmw, labels: { env: staging, zone: general } }
  staging-asia: { id: c-m-94hfxx2j, labels: { env: staging, zone: general } }
  staging-eu-regulated: { id: c-m-pfw5dxcz, labels: { env: staging, zone: regulated } }
  prod-eu: { id: c-m-jt4wr7ns, labels: { env: prod, zone: general } }
  prod-us: { id: c-m-xspmk8h5, labels: { env: prod, zone: general } }
  prod-asia: { id: c-m-7kdxmvtn, labels: { env: prod, zone: general } }
  prod-eu-regulated: { id: c-m-6smzdfvr, labels: { env: prod, zone: regulated } }

azure:
  # The operator needs a credential for each subscription. These are Secrets in the namespace 'access'.
  subscriptions:
    dev: { id: 26e87555-5790-482e-81d3-fcff2a3af4d4, credentialFrom: azure-dev, labels: { env: dev } }
    staging: { id: 0a097c97-6bf4-4c69-bd2c-af82eeeacbe2, credentialFrom: azure-staging, labels: { env: staging } }
    prod: { id: c3baea9e-13de-4f86-ab10-31d0f646e1f4, credentialFrom: azure-prod, labels: { env: prod } }

groups:
  platform: { id: e01f5057-ca02-435e-92b1-d3f28ede0d7a }
  auditors: { id: b1fee08f-5712-4242-9051-c1ccd17f9aca }
  on-call: { id: 9474031b-7f26-444b-9828-9fcd59a54a7b }
  pipelines: { id: d70820fe-119a-42d1-b4c9-df6acc011cdd }
  accounts: { id: 795e8229-451a-4d81-b1d6-9ed617f5e837, labels: { kind: team, zone: general } }
  analytics: { id: 0f88080b-10a3-46b2-aa05-e11ab2715945, labels: { kind: team, zone: general } }
  api-gateway: { id: a5aa3c81-4f42-4dcb-b394-fb36bb2d420f, labels: { kind: team, zone: general } }
  billing: { id: d269a9a5-ae65-4f33-be3b-890b93f448b3, labels: { kind: team, zone: regulated } }
  booking: { id: 62c33a4f-b774-4b52-88db-40af72158370, labels: { kind: team, zone: general } }
  cards: { id: 05c6af07-58d5-463d-ab2c-d31ee3151288, labels: { kind: team, zone: regulated } }
  cart: { id: 2b0537e6-5aff-4229-b631-a992f0ce5835, labels: { kind: team, zone: general } }
  catalog: { id: 0f17a300-7e62-4a0a-9df9-fd789c653938, labels: { kind: team, zone: general } }
  checkout: { id: 211c70cf-4995-4399-84aa-eac137dc76fb, labels: { kind: team, zone: general } }
  content: { id: 6415479c-65dc-4f50-bf63-af83bd0561e6, labels: { kind: team, zone: general } }
  crm: { id: 14a0f9e7-7f1b-403c-9f15-82b0eab477d2, labels: { kind: team, zone: general } }
  delivery: { id: 8ca81811-66d2-4876-b2fd-f2022a96fb1a, labels: { kind: team, zone: general } }
  docs: { id: d1bc52d9-230d-477e-a225-71594720771f, labels: { kind: team, zone: general } }
  email: { id: 47469a4d-8cdb-405f-9d2e-16096e36aab0, labels: { kind: team, zone: general } }
  fraud: { id: 5bd86d40-fc89-4b4a-aa50-df4db4d66a3a, labels: { kind: team, zone: regulated } }
  growth: { id: f52ddf5d-6164-49c9-a25a-7605aec6f024, labels: { kind: team, zone: general } }
  identity: { id: 2d1c9af0-153e-4c2a-a6a2-c0bd3b1287ff, labels: { kind: team, zone: general } }
  inventory: { id: 3bbbe9ea-a894-4c89-bb61-867626bb7dbd, labels: { kind: team, zone: general } }
  invoicing: { id: 96d0cc5f-d4c2-4c2e-bc26-847f0316909e, labels: { kind: team, zone: regulated } }
  ledger: { id: 010c4759-482c-4cbc-8343-5cc52eae05cf, labels: { kind: team, zone: regulated } }
  lending: { id: 5e8766ed-88da-4401-ab40-13ef254b0c4e, labels: { kind: team, zone: regulated } }
  loyalty: { id: f3fe39c0-5190-48f5-90fb-bd119c1caaf7, labels: { kind: team, zone: general } }
  maps: { id: 83f73f16-dbf4-48b2-b0c4-312d20203626, labels: { kind: team, zone: general } }
  media: { id: ad1b72db-a7ab-41c2-9e1a-8ef4f341e07a, labels: { kind: team, zone: general } }
  messaging: { id: e647cb8f-74e6-4a5d-8dd2-7a65bd628881, labels: { kind: team, zone: general } }
  mobile: { id: dfe01893-f3ae-40b6-87ac-1491def88334, labels: { kind: team, zone: general } }
  onboarding: { id: 6472f1a3-8f2c-4ec8-8c41-69a3ae3a2b7f, labels: { kind: team, zone: general } }
  orders: { id: 1a81682c-64e5-4cad-a623-7a0465e7e423, labels: { kind: team, zone: general } }
  partners: { id: 0fef7928-6683-4886-a260-cd0b7b45145c, labels: { kind: team, zone: general } }
  payments: { id: 3571810a-fc13-4d0d-913d-b17d30cbc97d, labels: { kind: team, zone: regulated } }
  payouts: { id: 570dc195-1c24-42f9-a98c-b3a570ccec31, labels: { kind: team, zone: regulated } }
  pricing: { id: 000f49c8-1a35-4ca0-8d75-985d99c94309, labels: { kind: team, zone: general } }
  promotions: { id: 19f9919c-895f-47b3-a6b9-4c7f9118bb16, labels: { kind: team, zone: general } }
  recommendations: { id: 068739fa-9d1d-42a0-9d15-8a2ff2ee4e45, labels: { kind: team, zone: general } }
  reporting: { id: 9d33a01c-353c-431c-9fd4-3f371200339d, labels: { kind: team, zone: general } }
  returns: { id: 4093f6de-a268-4a87-a607-679d6050914a, labels: { kind: team, zone: general } }
  reviews: { id: 5d39d0a8-9a2e-480f-98ee-8571f4998d7c, labels: { kind: team, zone: general } }
  search: { id: d953ee26-1d87-4ec3-9f72-96ab7961fd92, labels: { kind: team, zone: general } }
  support: { id: 774b15d7-fa52-4ba3-be3b-fada7cf20724, labels: { kind: team, zone: general } }
  warehouse: { id: 15fc899e-4fd5-4dbe-bbdc-968b7afb2c68, labels: { kind: team, zone: general } }

guardrails:
  forbid:
    production-secrets:
      rules: [{ verbs: [get, list, watch], apiGroups: [''], resources: [secrets] }]
      places: [{ clusterLabels: { env: prod } }]
      exempt: { groups: [platform, on-call, pipelines] }
      indirect: true
    role-assignment:
      actions: [Microsoft.Authorization/roleAssignments/write]
  require:
    platform-stays-in:
      subjects: { groups: [platform] }
      rules: [{ verbs: ['*'], apiGroups: ['*'], resources: ['*'] }]
      places: [{ cluster: '*' }]
  boundary:
    regulated-zone:
      subjects: { groupLabels: { zone: general } }
      places: [{ clusterLabels: { zone: general } }]
    auditors-only-read:
      subjects: { groups: [auditors] }
      rules: [{ verbs: [get, list, watch], apiGroups: ['*'], resources: ['*'] }]
      actions: ['*/read']

owners:
  security: { reviewers: ['@acme/security'], default: true }
  accounts:
    reviewers: ['@acme/accounts-leads']
    places:
      - project: accounts
      - azureScope: dev/resourceGroups/rg-accounts
      - azureScope: staging/resourceGroups/rg-accounts
      - azureScope: prod/resourceGroups/rg-accounts
  analytics:
    reviewers: ['@acme/analytics-leads']
    places:
      - project: analytics
      - azureScope: dev/resourceGroups/rg-analytics
      - azureScope: staging/resourceGroups/rg-analytics
      - azureScope: prod/resourceGroups/rg-analytics
  api-gateway:
    reviewers: ['@acme/api-gateway-leads']
    places:
      - project: api-gateway
      - azureScope: dev/resourceGroups/rg-api-gateway
      - azureScope: staging/resourceGroups/rg-api-gateway
      - azureScope: prod/resourceGroups/rg-api-gateway
  billing:
    reviewers: ['@acme/billing-leads']
    places:
      - project: billing
      - azureScope: dev/resourceGroups/rg-billing
      - azureScope: staging/resourceGroups/rg-billing
      - azureScope: prod/resourceGroups/rg-billing
  booking:
    reviewers: ['@acme/booking-leads']
    places:
      - project: booking
      - azureScope: dev/resourceGroups/rg-booking
      - azureScope: staging/resourceGroups/rg-booking
      - azureScope: prod/resourceGroups/rg-booking
  cards:
    reviewers: ['@acme/cards-leads']
    places:
      - project: cards
      - azureScope: dev/resourceGroups/rg-cards
      - azureScope: staging/resourceGroups/rg-cards
      - azureScope: prod/resourceGroups/rg-cards
  cart:
    reviewers: ['@acme/cart-leads']
    places:
      - project: cart
      - azureScope: dev/resourceGroups/rg-cart
      - azureScope: staging/resourceGroups/rg-cart
      - azureScope: prod/resourceGroups/rg-cart
  catalog:
    reviewers: ['@acme/catalog-leads']
    places:
      - project: catalog
      - azureScope: dev/resourceGroups/rg-catalog
      - azureScope: staging/resourceGroups/rg-catalog
      - azureScope: prod/resourceGroups/rg-catalog
  checkout:
    reviewers: ['@acme/checkout-leads']
    places:
      - project: checkout
      - azureScope: dev/resourceGroups/rg-checkout
      - azureScope: staging/resourceGroups/rg-checkout
      - azureScope: prod/resourceGroups/rg-checkout
  content:
    reviewers: ['@acme/content-leads']
    places:
      - project: content
      - azureScope: dev/resourceGroups/rg-content
      - azureScope: staging/resourceGroups/rg-content
      - azureScope: prod/resourceGroups/rg-content
  crm:
    reviewers: ['@acme/crm-leads']
    places:
      - project: crm
      - azureScope: dev/resourceGroups/rg-crm
      - azureScope: staging/resourceGroups/rg-crm
      - azureScope: prod/resourceGroups/rg-crm
  delivery:
    reviewers: ['@acme/delivery-leads']
    places:
      - project: delivery
      - azureScope: dev/resourceGroups/rg-delivery
      - azureScope: staging/resourceGroups/rg-delivery
      - azureScope: prod/resourceGroups/rg-delivery
  docs:
    reviewers: ['@acme/docs-leads']
    places:
      - project: docs
      - azureScope: dev/resourceGroups/rg-docs
      - azureScope: staging/resourceGroups/rg-docs
      - azureScope: prod/resourceGroups/rg-docs
  email:
    reviewers: ['@acme/email-leads']
    places:
      - project: email
      - azureScope: dev/resourceGroups/rg-email
      - azureScope: staging/resourceGroups/rg-email
      - azureScope: prod/resourceGroups/rg-email
  fraud:
    reviewers: ['@acme/fraud-leads']
    places:
      - project: fraud
      - azureScope: dev/resourceGroups/rg-fraud
      - azureScope: staging/resourceGroups/rg-fraud
      - azureScope: prod/resourceGroups/rg-fraud
  growth:
    reviewers: ['@acme/growth-leads']
    places:
      - project: growth
      - azureScope: dev/resourceGroups/rg-growth
      - azureScope: staging/resourceGroups/rg-growth
      - azureScope: prod/resourceGroups/rg-growth
  identity:
    reviewers: ['@acme/identity-leads']
    places:
      - project: identity
      - azureScope: dev/resourceGroups/rg-identity
      - azureScope: staging/resourceGroups/rg-identity
      - azureScope: prod/resourceGroups/rg-identity
  inventory:
    reviewers: ['@acme/inventory-leads']
    places:
      - project: inventory
      - azureScope: dev/resourceGroups/rg-inventory
      - azureScope: staging/resourceGroups/rg-inventory
      - azureScope: prod/resourceGroups/rg-inventory
  invoicing:
    reviewers: ['@acme/invoicing-leads']
    places:
      - project: invoicing
      - azureScope: dev/resourceGroups/rg-invoicing
      - azureScope: staging/resourceGroups/rg-invoicing
      - azureScope: prod/resourceGroups/rg-invoicing
  ledger:
    reviewers: ['@acme/ledger-leads']
    places:
      - project: ledger
      - azureScope: dev/resourceGroups/rg-ledger
      - azureScope: staging/resourceGroups/rg-ledger
      - azureScope: prod/resourceGroups/rg-ledger
  lending:
    reviewers: ['@acme/lending-leads']
    places:
      - project: lending
      - azureScope: dev/resourceGroups/rg-lending
      - azureScope: staging/resourceGroups/rg-lending
      - azureScope: prod/resourceGroups/rg-lending
  loyalty:
    reviewers: ['@acme/loyalty-leads']
    places:
      - project: loyalty
      - azureScope: dev/resourceGroups/rg-loyalty
      - azureScope: staging/resourceGroups/rg-loyalty
      - azureScope: prod/resourceGroups/rg-loyalty
  maps:
    reviewers: ['@acme/maps-leads']
    places:
      - project: maps
      - azureScope: dev/resourceGroups/rg-maps
      - azureScope: staging/resourceGroups/rg-maps
      - azureScope: prod/resourceGroups/rg-maps
  media:
    reviewers: ['@acme/media-leads']
    places:
      - project: media
      - azureScope: dev/resourceGroups/rg-media
      - azureScope: staging/resourceGroups/rg-media
      - azureScope: prod/resourceGroups/rg-media
  messaging:
    reviewers: ['@acme/messaging-leads']
    places:
      - project: messaging
      - azureScope: dev/resourceGroups/rg-messaging
      - azureScope: staging/resourceGroups/rg-messaging
      - azureScope: prod/resourceGroups/rg-messaging
  mobile:
    reviewers: ['@acme/mobile-leads']
    places:
      - project: mobile
      - azureScope: dev/resourceGroups/rg-mobile
      - azureScope: staging/resourceGroups/rg-mobile
      - azureScope: prod/resourceGroups/rg-mobile
  onboarding:
    reviewers: ['@acme/onboarding-leads']
    places:
      - project: onboarding
      - azureScope: dev/resourceGroups/rg-onboarding
      - azureScope: staging/resourceGroups/rg-onboarding
      - azureScope: prod/resourceGroups/rg-onboarding
  orders:
    reviewers: ['@acme/orders-leads']
    places:
      - project: orders
      - azureScope: dev/resourceGroups/rg-orders
      - azureScope: staging/resourceGroups/rg-orders
      - azureScope: prod/resourceGroups/rg-orders
  partners:
    reviewers: ['@acme/partners-leads']
    places:
      - project: partners
      - azureScope: dev/resourceGroups/rg-partners
      - azureScope: staging/resourceGroups/rg-partners
      - azureScope: prod/resourceGroups/rg-partners
  payments:
    reviewers: ['@acme/payments-leads']
    places:
      - project: payments
      - azureScope: dev/resourceGroups/rg-payments
      - azureScope: staging/resourceGroups/rg-payments
      - azureScope: prod/resourceGroups/rg-payments
  payouts:
    reviewers: ['@acme/payouts-leads']
    places:
      - project: payouts
      - azureScope: dev/resourceGroups/rg-payouts
      - azureScope: staging/resourceGroups/rg-payouts
      - azureScope: prod/resourceGroups/rg-payouts
  pricing:
    reviewers: ['@acme/pricing-leads']
    places:
      - project: pricing
      - azureScope: dev/resourceGroups/rg-pricing
      - azureScope: staging/resourceGroups/rg-pricing
      - azureScope: prod/resourceGroups/rg-pricing
  promotions:
    reviewers: ['@acme/promotions-leads']
    places:
      - project: promotions
      - azureScope: dev/resourceGroups/rg-promotions
      - azureScope: staging/resourceGroups/rg-promotions
      - azureScope: prod/resourceGroups/rg-promotions
  recommendations:
    reviewers: ['@acme/recommendations-leads']
    places:
      - project: recommendations
      - azureScope: dev/resourceGroups/rg-recommendations
      - azureScope: staging/resourceGroups/rg-recommendations
      - azureScope: prod/resourceGroups/rg-recommendations
  reporting:
    reviewers: ['@acme/reporting-leads']
    places:
      - project: reporting
      - azureScope: dev/resourceGroups/rg-reporting
      - azureScope: staging/resourceGroups/rg-reporting
      - azureScope: prod/resourceGroups/rg-reporting
  returns:
    reviewers: ['@acme/returns-leads']
    places:
      - project: returns
      - azureScope: dev/resourceGroups/rg-returns
      - azureScope: staging/resourceGroups/rg-returns
      - azureScope: prod/resourceGroups/rg-returns
  reviews:
    reviewers: ['@acme/reviews-leads']
    places:
      - project: reviews
      - azureScope: dev/resourceGroups/rg-reviews
      - azureScope: staging/resourceGroups/rg-reviews
      - azureScope: prod/resourceGroups/rg-reviews
  search:
    reviewers: ['@acme/search-leads']
    places:
      - project: search
      - azureScope: dev/resourceGroups/rg-search
      - azureScope: staging/resourceGroups/rg-search
      - azureScope: prod/resourceGroups/rg-search
  support:
    reviewers: ['@acme/support-leads']
    places:
      - project: support
      - azureScope: dev/resourceGroups/rg-support
      - azureScope: staging/resourceGroups/rg-support
      - azureScope: prod/resourceGroups/rg-support
  warehouse:
    reviewers: ['@acme/warehouse-leads']
    places:
      - project: warehouse
      - azureScope: dev/resourceGroups/rg-warehouse
      - azureScope: staging/resourceGroups/rg-warehouse
      - azureScope: prod/resourceGroups/rg-warehouse
