apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: accounts
  namespace: c-m-ngq2cd9w
spec:
  clusterName: c-m-ngq2cd9w
  displayName: accounts
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: accounts
  namespace: c-m-fpxcvjcd
spec:
  clusterName: c-m-fpxcvjcd
  displayName: accounts
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: accounts
  namespace: c-m-rrdkdwrc
spec:
  clusterName: c-m-rrdkdwrc
  displayName: accounts
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: accounts
  namespace: c-m-xxqckcwg
spec:
  clusterName: c-m-xxqckcwg
  displayName: accounts
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: accounts
  namespace: c-m-mrgwfxmw
spec:
  clusterName: c-m-mrgwfxmw
  displayName: accounts
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: accounts
  namespace: c-m-94hfxx2j
spec:
  clusterName: c-m-94hfxx2j
  displayName: accounts
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: accounts
  namespace: c-m-jt4wr7ns
spec:
  clusterName: c-m-jt4wr7ns
  displayName: accounts
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: accounts
  namespace: c-m-xspmk8h5
spec:
  clusterName: c-m-xspmk8h5
  displayName: accounts
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: accounts
  namespace: c-m-7kdxmvtn
spec:
  clusterName: c-m-7kdxmvtn
  displayName: accounts
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: analytics
  namespace: c-m-ngq2cd9w
spec:
  clusterName: c-m-ngq2cd9w
  displayName: analytics
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: analytics
  namespace: c-m-fpxcvjcd
spec:
  clusterName: c-m-fpxcvjcd
  displayName: analytics
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: analytics
  namespace: c-m-rrdkdwrc
spec:
  clusterName: c-m-rrdkdwrc
  displayName: analytics
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: analytics
  namespace: c-m-xxqckcwg
spec:
  clusterName: c-m-xxqckcwg
  displayName: analytics
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: analytics
  namespace: c-m-mrgwfxmw
spec:
  clusterName: c-m-mrgwfxmw
  displayName: analytics
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: analytics
  namespace: c-m-94hfxx2j
spec:
  clusterName: c-m-94hfxx2j
  displayName: analytics
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: analytics
  namespace: c-m-jt4wr7ns
spec:
  clusterName: c-m-jt4wr7ns
  displayName: analytics
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: analytics
  namespace: c-m-xspmk8h5
spec:
  clusterName: c-m-xspmk8h5
  displayName: analytics
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: analytics
  namespace: c-m-7kdxmvtn
spec:
  clusterName: c-m-7kdxmvtn
  displayName: analytics
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: api-gateway
  namespace: c-m-ngq2cd9w
spec:
  clusterName: c-m-ngq2cd9w
  displayName: api-gateway
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: api-gateway
  namespace: c-m-fpxcvjcd
spec:
  clusterName: c-m-fpxcvjcd
  displayName: api-gateway
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: api-gateway
  namespace: c-m-rrdkdwrc
spec:
  clusterName: c-m-rrdkdwrc
  displayName: api-gateway
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: api-gateway
  namespace: c-m-xxqckcwg
spec:
  clusterName: c-m-xxqckcwg
  displayName: api-gateway
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: api-gateway
  namespace: c-m-mrgwfxmw
spec:
  clusterName: c-m-mrgwfxmw
  displayName: api-gateway
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: api-gateway
  namespace: c-m-94hfxx2j
spec:
  clusterName: c-m-94hfxx2j
  displayName: api-gateway
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: api-gateway
  namespace: c-m-jt4wr7ns
spec:
  clusterName: c-m-jt4wr7ns
  displayName: api-gateway
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: api-gateway
  namespace: c-m-xspmk8h5
spec:
  clusterName: c-m-xspmk8h5
  displayName: api-gateway
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: api-gateway
  namespace: c-m-7kdxmvtn
spec:
  clusterName: c-m-7kdxmvtn
  displayName: api-gateway
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: booking
  namespace: c-m-ngq2cd9w
spec:
  clusterName: c-m-ngq2cd9w
  displayName: booking
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: booking
  namespace: c-m-fpxcvjcd
spec:
  clusterName: c-m-fpxcvjcd
  displayName: booking
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: booking
  namespace: c-m-rrdkdwrc
spec:
  clusterName: c-m-rrdkdwrc
  displayName: booking
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: booking
  namespace: c-m-xxqckcwg
spec:
  clusterName: c-m-xxqckcwg
  displayName: booking
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: booking
  namespace: c-m-mrgwfxmw
spec:
  clusterName: c-m-mrgwfxmw
  displayName: booking
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: booking
  namespace: c-m-94hfxx2j
spec:
  clusterName: c-m-94hfxx2j
  displayName: booking
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: booking
  namespace: c-m-jt4wr7ns
spec:
  clusterName: c-m-jt4wr7ns
  displayName: booking
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: booking
  namespace: c-m-xspmk8h5
spec:
  clusterName: c-m-xspmk8h5
  displayName: booking
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: booking
  namespace: c-m-7kdxmvtn
spec:
  clusterName: c-m-7kdxmvtn
  displayName: booking
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: cart
  namespace: c-m-ngq2cd9w
spec:
  clusterName: c-m-ngq2cd9w
  displayName: cart
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: cart
  namespace: c-m-fpxcvjcd
spec:
  clusterName: c-m-fpxcvjcd
  displayName: cart
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: cart
  namespace: c-m-rrdkdwrc
spec:
  clusterName: c-m-rrdkdwrc
  displayName: cart
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: cart
  namespace: c-m-xxqckcwg
spec:
  clusterName: c-m-xxqckcwg
  displayName: cart
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: cart
  namespace: c-m-mrgwfxmw
spec:
  clusterName: c-m-mrgwfxmw
  displayName: cart
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: cart
  namespace: c-m-94hfxx2j
spec:
  clusterName: c-m-94hfxx2j
  displayName: cart
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: cart
  namespace: c-m-jt4wr7ns
spec:
  clusterName: c-m-jt4wr7ns
  displayName: cart
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: cart
  namespace: c-m-xspmk8h5
spec:
  clusterName: c-m-xspmk8h5
  displayName: cart
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: cart
  namespace: c-m-7kdxmvtn
spec:
  clusterName: c-m-7kdxmvtn
  displayName: cart
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: catalog
  namespace: c-m-ngq2cd9w
spec:
  clusterName: c-m-ngq2cd9w
  displayName: catalog
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: catalog
  namespace: c-m-fpxcvjcd
spec:
  clusterName: c-m-fpxcvjcd
  displayName: catalog
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: catalog
  namespace: c-m-rrdkdwrc
spec:
  clusterName: c-m-rrdkdwrc
  displayName: catalog
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: catalog
  namespace: c-m-xxqckcwg
spec:
  clusterName: c-m-xxqckcwg
  displayName: catalog
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: catalog
  namespace: c-m-mrgwfxmw
spec:
  clusterName: c-m-mrgwfxmw
  displayName: catalog
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: catalog
  namespace: c-m-94hfxx2j
spec:
  clusterName: c-m-94hfxx2j
  displayName: catalog
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: catalog
  namespace: c-m-jt4wr7ns
spec:
  clusterName: c-m-jt4wr7ns
  displayName: catalog
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: catalog
  namespace: c-m-xspmk8h5
spec:
  clusterName: c-m-xspmk8h5
  displayName: catalog
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: catalog
  namespace: c-m-7kdxmvtn
spec:
  clusterName: c-m-7kdxmvtn
  displayName: catalog
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: checkout
  namespace: c-m-ngq2cd9w
spec:
  clusterName: c-m-ngq2cd9w
  displayName: checkout
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: checkout
  namespace: c-m-fpxcvjcd
spec:
  clusterName: c-m-fpxcvjcd
  displayName: checkout
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: checkout
  namespace: c-m-rrdkdwrc
spec:
  clusterName: c-m-rrdkdwrc
  displayName: checkout
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: checkout
  namespace: c-m-xxqckcwg
spec:
  clusterName: c-m-xxqckcwg
  displayName: checkout
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: checkout
  namespace: c-m-mrgwfxmw
spec:
  clusterName: c-m-mrgwfxmw
  displayName: checkout
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: checkout
  namespace: c-m-94hfxx2j
spec:
  clusterName: c-m-94hfxx2j
  displayName: checkout
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: checkout
  namespace: c-m-jt4wr7ns
spec:
  clusterName: c-m-jt4wr7ns
  displayName: checkout
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: checkout
  namespace: c-m-xspmk8h5
spec:
  clusterName: c-m-xspmk8h5
  displayName: checkout
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: checkout
  namespace: c-m-7kdxmvtn
spec:
  clusterName: c-m-7kdxmvtn
  displayName: checkout
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: content
  namespace: c-m-ngq2cd9w
spec:
  clusterName: c-m-ngq2cd9w
  displayName: content
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: content
  namespace: c-m-fpxcvjcd
spec:
  clusterName: c-m-fpxcvjcd
  displayName: content
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: content
  namespace: c-m-rrdkdwrc
spec:
  clusterName: c-m-rrdkdwrc
  displayName: content
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: content
  namespace: c-m-xxqckcwg
spec:
  clusterName: c-m-xxqckcwg
  displayName: content
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: content
  namespace: c-m-mrgwfxmw
spec:
  clusterName: c-m-mrgwfxmw
  displayName: content
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: content
  namespace: c-m-94hfxx2j
spec:
  clusterName: c-m-94hfxx2j
  displayName: content
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: content
  namespace: c-m-jt4wr7ns
spec:
  clusterName: c-m-jt4wr7ns
  displayName: content
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: content
  namespace: c-m-xspmk8h5
spec:
  clusterName: c-m-xspmk8h5
  displayName: content
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: content
  namespace: c-m-7kdxmvtn
spec:
  clusterName: c-m-7kdxmvtn
  displayName: content
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: crm
  namespace: c-m-ngq2cd9w
spec:
  clusterName: c-m-ngq2cd9w
  displayName: crm
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: crm
  namespace: c-m-fpxcvjcd
spec:
  clusterName: c-m-fpxcvjcd
  displayName: crm
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: crm
  namespace: c-m-rrdkdwrc
spec:
  clusterName: c-m-rrdkdwrc
  displayName: crm
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: crm
  namespace: c-m-xxqckcwg
spec:
  clusterName: c-m-xxqckcwg
  displayName: crm
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: crm
  namespace: c-m-mrgwfxmw
spec:
  clusterName: c-m-mrgwfxmw
  displayName: crm
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: crm
  namespace: c-m-94hfxx2j
spec:
  clusterName: c-m-94hfxx2j
  displayName: crm
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: crm
  namespace: c-m-jt4wr7ns
spec:
  clusterName: c-m-jt4wr7ns
  displayName: crm
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: crm
  namespace: c-m-xspmk8h5
spec:
  clusterName: c-m-xspmk8h5
  displayName: crm
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: crm
  namespace: c-m-7kdxmvtn
spec:
  clusterName: c-m-7kdxmvtn
  displayName: crm
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: delivery
  namespace: c-m-ngq2cd9w
spec:
  clusterName: c-m-ngq2cd9w
  displayName: delivery
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: delivery
  namespace: c-m-fpxcvjcd
spec:
  clusterName: c-m-fpxcvjcd
  displayName: delivery
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: delivery
  namespace: c-m-rrdkdwrc
spec:
  clusterName: c-m-rrdkdwrc
  displayName: delivery
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: delivery
  namespace: c-m-xxqckcwg
spec:
  clusterName: c-m-xxqckcwg
  displayName: delivery
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: delivery
  namespace: c-m-mrgwfxmw
spec:
  clusterName: c-m-mrgwfxmw
  displayName: delivery
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: delivery
  namespace: c-m-94hfxx2j
spec:
  clusterName: c-m-94hfxx2j
  displayName: delivery
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: delivery
  namespace: c-m-jt4wr7ns
spec:
  clusterName: c-m-jt4wr7ns
  displayName: delivery
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: delivery
  namespace: c-m-xspmk8h5
spec:
  clusterName: c-m-xspmk8h5
  displayName: delivery
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: delivery
  namespace: c-m-7kdxmvtn
spec:
  clusterName: c-m-7kdxmvtn
  displayName: delivery
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: docs
  namespace: c-m-ngq2cd9w
spec:
  clusterName: c-m-ngq2cd9w
  displayName: docs
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: docs
  namespace: c-m-fpxcvjcd
spec:
  clusterName: c-m-fpxcvjcd
  displayName: docs
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: docs
  namespace: c-m-rrdkdwrc
spec:
  clusterName: c-m-rrdkdwrc
  displayName: docs
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: docs
  namespace: c-m-xxqckcwg
spec:
  clusterName: c-m-xxqckcwg
  displayName: docs
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: docs
  namespace: c-m-mrgwfxmw
spec:
  clusterName: c-m-mrgwfxmw
  displayName: docs
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: docs
  namespace: c-m-94hfxx2j
spec:
  clusterName: c-m-94hfxx2j
  displayName: docs
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: docs
  namespace: c-m-jt4wr7ns
spec:
  clusterName: c-m-jt4wr7ns
  displayName: docs
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: docs
  namespace: c-m-xspmk8h5
spec:
  clusterName: c-m-xspmk8h5
  displayName: docs
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: docs
  namespace: c-m-7kdxmvtn
spec:
  clusterName: c-m-7kdxmvtn
  displayName: docs
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: email
  namespace: c-m-ngq2cd9w
spec:
  clusterName: c-m-ngq2cd9w
  displayName: email
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: email
  namespace: c-m-fpxcvjcd
spec:
  clusterName: c-m-fpxcvjcd
  displayName: email
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: email
  namespace: c-m-rrdkdwrc
spec:
  clusterName: c-m-rrdkdwrc
  displayName: email
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: email
  namespace: c-m-xxqckcwg
spec:
  clusterName: c-m-xxqckcwg
  displayName: email
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: email
  namespace: c-m-mrgwfxmw
spec:
  clusterName: c-m-mrgwfxmw
  displayName: email
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: email
  namespace: c-m-94hfxx2j
spec:
  clusterName: c-m-94hfxx2j
  displayName: email
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: email
  namespace: c-m-jt4wr7ns
spec:
  clusterName: c-m-jt4wr7ns
  displayName: email
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: email
  namespace: c-m-xspmk8h5
spec:
  clusterName: c-m-xspmk8h5
  displayName: email
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: email
  namespace: c-m-7kdxmvtn
spec:
  clusterName: c-m-7kdxmvtn
  displayName: email
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: growth
  namespace: c-m-ngq2cd9w
spec:
  clusterName: c-m-ngq2cd9w
  displayName: growth
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: growth
  namespace: c-m-fpxcvjcd
spec:
  clusterName: c-m-fpxcvjcd
  displayName: growth
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: growth
  namespace: c-m-rrdkdwrc
spec:
  clusterName: c-m-rrdkdwrc
  displayName: growth
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: growth
  namespace: c-m-xxqckcwg
spec:
  clusterName: c-m-xxqckcwg
  displayName: growth
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: growth
  namespace: c-m-mrgwfxmw
spec:
  clusterName: c-m-mrgwfxmw
  displayName: growth
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: growth
  namespace: c-m-94hfxx2j
spec:
  clusterName: c-m-94hfxx2j
  displayName: growth
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: growth
  namespace: c-m-jt4wr7ns
spec:
  clusterName: c-m-jt4wr7ns
  displayName: growth
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: growth
  namespace: c-m-xspmk8h5
spec:
  clusterName: c-m-xspmk8h5
  displayName: growth
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: growth
  namespace: c-m-7kdxmvtn
spec:
  clusterName: c-m-7kdxmvtn
  displayName: growth
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: identity
  namespace: c-m-ngq2cd9w
spec:
  clusterName: c-m-ngq2cd9w
  displayName: identity
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: identity
  namespace: c-m-fpxcvjcd
spec:
  clusterName: c-m-fpxcvjcd
  displayName: identity
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: identity
  namespace: c-m-rrdkdwrc
spec:
  clusterName: c-m-rrdkdwrc
  displayName: identity
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: identity
  namespace: c-m-xxqckcwg
spec:
  clusterName: c-m-xxqckcwg
  displayName: identity
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: identity
  namespace: c-m-mrgwfxmw
spec:
  clusterName: c-m-mrgwfxmw
  displayName: identity
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: identity
  namespace: c-m-94hfxx2j
spec:
  clusterName: c-m-94hfxx2j
  displayName: identity
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: identity
  namespace: c-m-jt4wr7ns
spec:
  clusterName: c-m-jt4wr7ns
  displayName: identity
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: identity
  namespace: c-m-xspmk8h5
spec:
  clusterName: c-m-xspmk8h5
  displayName: identity
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: identity
  namespace: c-m-7kdxmvtn
spec:
  clusterName: c-m-7kdxmvtn
  displayName: identity
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: inventory
  namespace: c-m-ngq2cd9w
spec:
  clusterName: c-m-ngq2cd9w
  displayName: inventory
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: inventory
  namespace: c-m-fpxcvjcd
spec:
  clusterName: c-m-fpxcvjcd
  displayName: inventory
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: inventory
  namespace: c-m-rrdkdwrc
spec:
  clusterName: c-m-rrdkdwrc
  displayName: inventory
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: inventory
  namespace: c-m-xxqckcwg
spec:
  clusterName: c-m-xxqckcwg
  displayName: inventory
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: inventory
  namespace: c-m-mrgwfxmw
spec:
  clusterName: c-m-mrgwfxmw
  displayName: inventory
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: inventory
  namespace: c-m-94hfxx2j
spec:
  clusterName: c-m-94hfxx2j
  displayName: inventory
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: inventory
  namespace: c-m-jt4wr7ns
spec:
  clusterName: c-m-jt4wr7ns
  displayName: inventory
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: inventory
  namespace: c-m-xspmk8h5
spec:
  clusterName: c-m-xspmk8h5
  displayName: inventory
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: inventory
  namespace: c-m-7kdxmvtn
spec:
  clusterName: c-m-7kdxmvtn
  displayName: inventory
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: loyalty
  namespace: c-m-ngq2cd9w
spec:
  clusterName: c-m-ngq2cd9w
  displayName: loyalty
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: loyalty
  namespace: c-m-fpxcvjcd
spec:
  clusterName: c-m-fpxcvjcd
  displayName: loyalty
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: loyalty
  namespace: c-m-rrdkdwrc
spec:
  clusterName: c-m-rrdkdwrc
  displayName: loyalty
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: loyalty
  namespace: c-m-xxqckcwg
spec:
  clusterName: c-m-xxqckcwg
  displayName: loyalty
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: loyalty
  namespace: c-m-mrgwfxmw
spec:
  clusterName: c-m-mrgwfxmw
  displayName: loyalty
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: loyalty
  namespace: c-m-94hfxx2j
spec:
  clusterName: c-m-94hfxx2j
  displayName: loyalty
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: loyalty
  namespace: c-m-jt4wr7ns
spec:
  clusterName: c-m-jt4wr7ns
  displayName: loyalty
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: loyalty
  namespace: c-m-xspmk8h5
spec:
  clusterName: c-m-xspmk8h5
  displayName: loyalty
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: loyalty
  namespace: c-m-7kdxmvtn
spec:
  clusterName: c-m-7kdxmvtn
  displayName: loyalty
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: maps
  namespace: c-m-ngq2cd9w
spec:
  clusterName: c-m-ngq2cd9w
  displayName: maps
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: maps
  namespace: c-m-fpxcvjcd
spec:
  clusterName: c-m-fpxcvjcd
  displayName: maps
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: maps
  namespace: c-m-rrdkdwrc
spec:
  clusterName: c-m-rrdkdwrc
  displayName: maps
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: maps
  namespace: c-m-xxqckcwg
spec:
  clusterName: c-m-xxqckcwg
  displayName: maps
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: maps
  namespace: c-m-mrgwfxmw
spec:
  clusterName: c-m-mrgwfxmw
  displayName: maps
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: maps
  namespace: c-m-94hfxx2j
spec:
  clusterName: c-m-94hfxx2j
  displayName: maps
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: maps
  namespace: c-m-jt4wr7ns
spec:
  clusterName: c-m-jt4wr7ns
  displayName: maps
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: maps
  namespace: c-m-xspmk8h5
spec:
  clusterName: c-m-xspmk8h5
  displayName: maps
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: maps
  namespace: c-m-7kdxmvtn
spec:
  clusterName: c-m-7kdxmvtn
  displayName: maps
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: media
  namespace: c-m-ngq2cd9w
spec:
  clusterName: c-m-ngq2cd9w
  displayName: media
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: media
  namespace: c-m-fpxcvjcd
spec:
  clusterName: c-m-fpxcvjcd
  displayName: media
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: media
  namespace: c-m-rrdkdwrc
spec:
  clusterName: c-m-rrdkdwrc
  displayName: media
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: media
  namespace: c-m-xxqckcwg
spec:
  clusterName: c-m-xxqckcwg
  displayName: media
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: media
  namespace: c-m-mrgwfxmw
spec:
  clusterName: c-m-mrgwfxmw
  displayName: media
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: media
  namespace: c-m-94hfxx2j
spec:
  clusterName: c-m-94hfxx2j
  displayName: media
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: media
  namespace: c-m-jt4wr7ns
spec:
  clusterName: c-m-jt4wr7ns
  displayName: media
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: media
  namespace: c-m-xspmk8h5
spec:
  clusterName: c-m-xspmk8h5
  displayName: media
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: media
  namespace: c-m-7kdxmvtn
spec:
  clusterName: c-m-7kdxmvtn
  displayName: media
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: messaging
  namespace: c-m-ngq2cd9w
spec:
  clusterName: c-m-ngq2cd9w
  displayName: messaging
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: messaging
  namespace: c-m-fpxcvjcd
spec:
  clusterName: c-m-fpxcvjcd
  displayName: messaging
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: messaging
  namespace: c-m-rrdkdwrc
spec:
  clusterName: c-m-rrdkdwrc
  displayName: messaging
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: messaging
  namespace: c-m-xxqckcwg
spec:
  clusterName: c-m-xxqckcwg
  displayName: messaging
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: messaging
  namespace: c-m-mrgwfxmw
spec:
  clusterName: c-m-mrgwfxmw
  displayName: messaging
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: messaging
  namespace: c-m-94hfxx2j
spec:
  clusterName: c-m-94hfxx2j
  displayName: messaging
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: messaging
  namespace: c-m-jt4wr7ns
spec:
  clusterName: c-m-jt4wr7ns
  displayName: messaging
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: messaging
  namespace: c-m-xspmk8h5
spec:
  clusterName: c-m-xspmk8h5
  displayName: messaging
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: messaging
  namespace: c-m-7kdxmvtn
spec:
  clusterName: c-m-7kdxmvtn
  displayName: messaging
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: mobile
  namespace: c-m-ngq2cd9w
spec:
  clusterName: c-m-ngq2cd9w
  displayName: mobile
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: mobile
  namespace: c-m-fpxcvjcd
spec:
  clusterName: c-m-fpxcvjcd
  displayName: mobile
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: mobile
  namespace: c-m-rrdkdwrc
spec:
  clusterName: c-m-rrdkdwrc
  displayName: mobile
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: mobile
  namespace: c-m-xxqckcwg
spec:
  clusterName: c-m-xxqckcwg
  displayName: mobile
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: mobile
  namespace: c-m-mrgwfxmw
spec:
  clusterName: c-m-mrgwfxmw
  displayName: mobile
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: mobile
  namespace: c-m-94hfxx2j
spec:
  clusterName: c-m-94hfxx2j
  displayName: mobile
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: mobile
  namespace: c-m-jt4wr7ns
spec:
  clusterName: c-m-jt4wr7ns
  displayName: mobile
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: mobile
  namespace: c-m-xspmk8h5
spec:
  clusterName: c-m-xspmk8h5
  displayName: mobile
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: mobile
  namespace: c-m-7kdxmvtn
spec:
  clusterName: c-m-7kdxmvtn
  displayName: mobile
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: onboarding
  namespace: c-m-ngq2cd9w
spec:
  clusterName: c-m-ngq2cd9w
  displayName: onboarding
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: onboarding
  namespace: c-m-fpxcvjcd
spec:
  clusterName: c-m-fpxcvjcd
  displayName: onboarding
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: onboarding
  namespace: c-m-rrdkdwrc
spec:
  clusterName: c-m-rrdkdwrc
  displayName: onboarding
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: onboarding
  namespace: c-m-xxqckcwg
spec:
  clusterName: c-m-xxqckcwg
  displayName: onboarding
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: onboarding
  namespace: c-m-mrgwfxmw
spec:
  clusterName: c-m-mrgwfxmw
  displayName: onboarding
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: onboarding
  namespace: c-m-94hfxx2j
spec:
  clusterName: c-m-94hfxx2j
  displayName: onboarding
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: onboarding
  namespace: c-m-jt4wr7ns
spec:
  clusterName: c-m-jt4wr7ns
  displayName: onboarding
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: onboarding
  namespace: c-m-xspmk8h5
spec:
  clusterName: c-m-xspmk8h5
  displayName: onboarding
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: onboarding
  namespace: c-m-7kdxmvtn
spec:
  clusterName: c-m-7kdxmvtn
  displayName: onboarding
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: orders
  namespace: c-m-ngq2cd9w
spec:
  clusterName: c-m-ngq2cd9w
  displayName: orders
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: orders
  namespace: c-m-fpxcvjcd
spec:
  clusterName: c-m-fpxcvjcd
  displayName: orders
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: orders
  namespace: c-m-rrdkdwrc
spec:
  clusterName: c-m-rrdkdwrc
  displayName: orders
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: orders
  namespace: c-m-xxqckcwg
spec:
  clusterName: c-m-xxqckcwg
  displayName: orders
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: orders
  namespace: c-m-mrgwfxmw
spec:
  clusterName: c-m-mrgwfxmw
  displayName: orders
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: orders
  namespace: c-m-94hfxx2j
spec:
  clusterName: c-m-94hfxx2j
  displayName: orders
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: orders
  namespace: c-m-jt4wr7ns
spec:
  clusterName: c-m-jt4wr7ns
  displayName: orders
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: orders
  namespace: c-m-xspmk8h5
spec:
  clusterName: c-m-xspmk8h5
  displayName: orders
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: orders
  namespace: c-m-7kdxmvtn
spec:
  clusterName: c-m-7kdxmvtn
  displayName: orders
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: partners
  namespace: c-m-ngq2cd9w
spec:
  clusterName: c-m-ngq2cd9w
  displayName: partners
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: partners
  namespace: c-m-fpxcvjcd
spec:
  clusterName: c-m-fpxcvjcd
  displayName: partners
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: partners
  namespace: c-m-rrdkdwrc
spec:
  clusterName: c-m-rrdkdwrc
  displayName: partners
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: partners
  namespace: c-m-xxqckcwg
spec:
  clusterName: c-m-xxqckcwg
  displayName: partners
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: partners
  namespace: c-m-mrgwfxmw
spec:
  clusterName: c-m-mrgwfxmw
  displayName: partners
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: partners
  namespace: c-m-94hfxx2j
spec:
  clusterName: c-m-94hfxx2j
  displayName: partners
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: partners
  namespace: c-m-jt4wr7ns
spec:
  clusterName: c-m-jt4wr7ns
  displayName: partners
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: partners
  namespace: c-m-xspmk8h5
spec:
  clusterName: c-m-xspmk8h5
  displayName: partners
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: partners
  namespace: c-m-7kdxmvtn
spec:
  clusterName: c-m-7kdxmvtn
  displayName: partners
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: pricing
  namespace: c-m-ngq2cd9w
spec:
  clusterName: c-m-ngq2cd9w
  displayName: pricing
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: pricing
  namespace: c-m-fpxcvjcd
spec:
  clusterName: c-m-fpxcvjcd
  displayName: pricing
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: pricing
  namespace: c-m-rrdkdwrc
spec:
  clusterName: c-m-rrdkdwrc
  displayName: pricing
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: pricing
  namespace: c-m-xxqckcwg
spec:
  clusterName: c-m-xxqckcwg
  displayName: pricing
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: pricing
  namespace: c-m-mrgwfxmw
spec:
  clusterName: c-m-mrgwfxmw
  displayName: pricing
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: pricing
  namespace: c-m-94hfxx2j
spec:
  clusterName: c-m-94hfxx2j
  displayName: pricing
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: pricing
  namespace: c-m-jt4wr7ns
spec:
  clusterName: c-m-jt4wr7ns
  displayName: pricing
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: pricing
  namespace: c-m-xspmk8h5
spec:
  clusterName: c-m-xspmk8h5
  displayName: pricing
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: pricing
  namespace: c-m-7kdxmvtn
spec:
  clusterName: c-m-7kdxmvtn
  displayName: pricing
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: promotions
  namespace: c-m-ngq2cd9w
spec:
  clusterName: c-m-ngq2cd9w
  displayName: promotions
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: promotions
  namespace: c-m-fpxcvjcd
spec:
  clusterName: c-m-fpxcvjcd
  displayName: promotions
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: promotions
  namespace: c-m-rrdkdwrc
spec:
  clusterName: c-m-rrdkdwrc
  displayName: promotions
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: promotions
  namespace: c-m-xxqckcwg
spec:
  clusterName: c-m-xxqckcwg
  displayName: promotions
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: promotions
  namespace: c-m-mrgwfxmw
spec:
  clusterName: c-m-mrgwfxmw
  displayName: promotions
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: promotions
  namespace: c-m-94hfxx2j
spec:
  clusterName: c-m-94hfxx2j
  displayName: promotions
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: promotions
  namespace: c-m-jt4wr7ns
spec:
  clusterName: c-m-jt4wr7ns
  displayName: promotions
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: promotions
  namespace: c-m-xspmk8h5
spec:
  clusterName: c-m-xspmk8h5
  displayName: promotions
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: promotions
  namespace: c-m-7kdxmvtn
spec:
  clusterName: c-m-7kdxmvtn
  displayName: promotions
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: recommendations
  namespace: c-m-ngq2cd9w
spec:
  clusterName: c-m-ngq2cd9w
  displayName: recommendations
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: recommendations
  namespace: c-m-fpxcvjcd
spec:
  clusterName: c-m-fpxcvjcd
  displayName: recommendations
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: recommendations
  namespace: c-m-rrdkdwrc
spec:
  clusterName: c-m-rrdkdwrc
  displayName: recommendations
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: recommendations
  namespace: c-m-xxqckcwg
spec:
  clusterName: c-m-xxqckcwg
  displayName: recommendations
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: recommendations
  namespace: c-m-mrgwfxmw
spec:
  clusterName: c-m-mrgwfxmw
  displayName: recommendations
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: recommendations
  namespace: c-m-94hfxx2j
spec:
  clusterName: c-m-94hfxx2j
  displayName: recommendations
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: recommendations
  namespace: c-m-jt4wr7ns
spec:
  clusterName: c-m-jt4wr7ns
  displayName: recommendations
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: recommendations
  namespace: c-m-xspmk8h5
spec:
  clusterName: c-m-xspmk8h5
  displayName: recommendations
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: recommendations
  namespace: c-m-7kdxmvtn
spec:
  clusterName: c-m-7kdxmvtn
  displayName: recommendations
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: reporting
  namespace: c-m-ngq2cd9w
spec:
  clusterName: c-m-ngq2cd9w
  displayName: reporting
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: reporting
  namespace: c-m-fpxcvjcd
spec:
  clusterName: c-m-fpxcvjcd
  displayName: reporting
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: reporting
  namespace: c-m-rrdkdwrc
spec:
  clusterName: c-m-rrdkdwrc
  displayName: reporting
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: reporting
  namespace: c-m-xxqckcwg
spec:
  clusterName: c-m-xxqckcwg
  displayName: reporting
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: reporting
  namespace: c-m-mrgwfxmw
spec:
  clusterName: c-m-mrgwfxmw
  displayName: reporting
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: reporting
  namespace: c-m-94hfxx2j
spec:
  clusterName: c-m-94hfxx2j
  displayName: reporting
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: reporting
  namespace: c-m-jt4wr7ns
spec:
  clusterName: c-m-jt4wr7ns
  displayName: reporting
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: reporting
  namespace: c-m-xspmk8h5
spec:
  clusterName: c-m-xspmk8h5
  displayName: reporting
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: reporting
  namespace: c-m-7kdxmvtn
spec:
  clusterName: c-m-7kdxmvtn
  displayName: reporting
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: returns
  namespace: c-m-ngq2cd9w
spec:
  clusterName: c-m-ngq2cd9w
  displayName: returns
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: returns
  namespace: c-m-fpxcvjcd
spec:
  clusterName: c-m-fpxcvjcd
  displayName: returns
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: returns
  namespace: c-m-rrdkdwrc
spec:
  clusterName: c-m-rrdkdwrc
  displayName: returns
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: returns
  namespace: c-m-xxqckcwg
spec:
  clusterName: c-m-xxqckcwg
  displayName: returns
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: returns
  namespace: c-m-mrgwfxmw
spec:
  clusterName: c-m-mrgwfxmw
  displayName: returns
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: returns
  namespace: c-m-94hfxx2j
spec:
  clusterName: c-m-94hfxx2j
  displayName: returns
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: returns
  namespace: c-m-jt4wr7ns
spec:
  clusterName: c-m-jt4wr7ns
  displayName: returns
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: returns
  namespace: c-m-xspmk8h5
spec:
  clusterName: c-m-xspmk8h5
  displayName: returns
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: returns
  namespace: c-m-7kdxmvtn
spec:
  clusterName: c-m-7kdxmvtn
  displayName: returns
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: reviews
  namespace: c-m-ngq2cd9w
spec:
  clusterName: c-m-ngq2cd9w
  displayName: reviews
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: reviews
  namespace: c-m-fpxcvjcd
spec:
  clusterName: c-m-fpxcvjcd
  displayName: reviews
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: reviews
  namespace: c-m-rrdkdwrc
spec:
  clusterName: c-m-rrdkdwrc
  displayName: reviews
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: reviews
  namespace: c-m-xxqckcwg
spec:
  clusterName: c-m-xxqckcwg
  displayName: reviews
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: reviews
  namespace: c-m-mrgwfxmw
spec:
  clusterName: c-m-mrgwfxmw
  displayName: reviews
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: reviews
  namespace: c-m-94hfxx2j
spec:
  clusterName: c-m-94hfxx2j
  displayName: reviews
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: reviews
  namespace: c-m-jt4wr7ns
spec:
  clusterName: c-m-jt4wr7ns
  displayName: reviews
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: reviews
  namespace: c-m-xspmk8h5
spec:
  clusterName: c-m-xspmk8h5
  displayName: reviews
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: reviews
  namespace: c-m-7kdxmvtn
spec:
  clusterName: c-m-7kdxmvtn
  displayName: reviews
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: search
  namespace: c-m-ngq2cd9w
spec:
  clusterName: c-m-ngq2cd9w
  displayName: search
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: search
  namespace: c-m-fpxcvjcd
spec:
  clusterName: c-m-fpxcvjcd
  displayName: search
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: search
  namespace: c-m-rrdkdwrc
spec:
  clusterName: c-m-rrdkdwrc
  displayName: search
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: search
  namespace: c-m-xxqckcwg
spec:
  clusterName: c-m-xxqckcwg
  displayName: search
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: search
  namespace: c-m-mrgwfxmw
spec:
  clusterName: c-m-mrgwfxmw
  displayName: search
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: search
  namespace: c-m-94hfxx2j
spec:
  clusterName: c-m-94hfxx2j
  displayName: search
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: search
  namespace: c-m-jt4wr7ns
spec:
  clusterName: c-m-jt4wr7ns
  displayName: search
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: search
  namespace: c-m-xspmk8h5
spec:
  clusterName: c-m-xspmk8h5
  displayName: search
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: search
  namespace: c-m-7kdxmvtn
spec:
  clusterName: c-m-7kdxmvtn
  displayName: search
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: support
  namespace: c-m-ngq2cd9w
spec:
  clusterName: c-m-ngq2cd9w
  displayName: support
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: support
  namespace: c-m-fpxcvjcd
spec:
  clusterName: c-m-fpxcvjcd
  displayName: support
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: support
  namespace: c-m-rrdkdwrc
spec:
  clusterName: c-m-rrdkdwrc
  displayName: support
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: support
  namespace: c-m-xxqckcwg
spec:
  clusterName: c-m-xxqckcwg
  displayName: support
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: support
  namespace: c-m-mrgwfxmw
spec:
  clusterName: c-m-mrgwfxmw
  displayName: support
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: support
  namespace: c-m-94hfxx2j
spec:
  clusterName: c-m-94hfxx2j
  displayName: support
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: support
  namespace: c-m-jt4wr7ns
spec:
  clusterName: c-m-jt4wr7ns
  displayName: support
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: support
  namespace: c-m-xspmk8h5
spec:
  clusterName: c-m-xspmk8h5
  displayName: support
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: support
  namespace: c-m-7kdxmvtn
spec:
  clusterName: c-m-7kdxmvtn
  displayName: support
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: warehouse
  namespace: c-m-ngq2cd9w
spec:
  clusterName: c-m-ngq2cd9w
  displayName: warehouse
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: warehouse
  namespace: c-m-fpxcvjcd
spec:
  clusterName: c-m-fpxcvjcd
  displayName: warehouse
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: warehouse
  namespace: c-m-rrdkdwrc
spec:
  clusterName: c-m-rrdkdwrc
  displayName: warehouse
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: warehouse
  namespace: c-m-xxqckcwg
spec:
  clusterName: c-m-xxqckcwg
  displayName: warehouse
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: warehouse
  namespace: c-m-mrgwfxmw
spec:
  clusterName: c-m-mrgwfxmw
  displayName: warehouse
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: warehouse
  namespace: c-m-94hfxx2j
spec:
  clusterName: c-m-94hfxx2j
  displayName: warehouse
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: warehouse
  namespace: c-m-jt4wr7ns
spec:
  clusterName: c-m-jt4wr7ns
  displayName: warehouse
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: warehouse
  namespace: c-m-xspmk8h5
spec:
  clusterName: c-m-xspmk8h5
  displayName: warehouse
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: warehouse
  namespace: c-m-7kdxmvtn
spec:
  clusterName: c-m-7kdxmvtn
  displayName: warehouse
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: billing
  namespace: c-m-9xfk22xc
spec:
  clusterName: c-m-9xfk22xc
  displayName: billing
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: billing
  namespace: c-m-pfw5dxcz
spec:
  clusterName: c-m-pfw5dxcz
  displayName: billing
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: billing
  namespace: c-m-6smzdfvr
spec:
  clusterName: c-m-6smzdfvr
  displayName: billing
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: cards
  namespace: c-m-9xfk22xc
spec:
  clusterName: c-m-9xfk22xc
  displayName: cards
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: cards
  namespace: c-m-pfw5dxcz
spec:
  clusterName: c-m-pfw5dxcz
  displayName: cards
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: cards
  namespace: c-m-6smzdfvr
spec:
  clusterName: c-m-6smzdfvr
  displayName: cards
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: fraud
  namespace: c-m-9xfk22xc
spec:
  clusterName: c-m-9xfk22xc
  displayName: fraud
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: fraud
  namespace: c-m-pfw5dxcz
spec:
  clusterName: c-m-pfw5dxcz
  displayName: fraud
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: fraud
  namespace: c-m-6smzdfvr
spec:
  clusterName: c-m-6smzdfvr
  displayName: fraud
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: invoicing
  namespace: c-m-9xfk22xc
spec:
  clusterName: c-m-9xfk22xc
  displayName: invoicing
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: invoicing
  namespace: c-m-pfw5dxcz
spec:
  clusterName: c-m-pfw5dxcz
  displayName: invoicing
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: invoicing
  namespace: c-m-6smzdfvr
spec:
  clusterName: c-m-6smzdfvr
  displayName: invoicing
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: ledger
  namespace: c-m-9xfk22xc
spec:
  clusterName: c-m-9xfk22xc
  displayName: ledger
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: ledger
  namespace: c-m-pfw5dxcz
spec:
  clusterName: c-m-pfw5dxcz
  displayName: ledger
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: ledger
  namespace: c-m-6smzdfvr
spec:
  clusterName: c-m-6smzdfvr
  displayName: ledger
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: lending
  namespace: c-m-9xfk22xc
spec:
  clusterName: c-m-9xfk22xc
  displayName: lending
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: lending
  namespace: c-m-pfw5dxcz
spec:
  clusterName: c-m-pfw5dxcz
  displayName: lending
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: lending
  namespace: c-m-6smzdfvr
spec:
  clusterName: c-m-6smzdfvr
  displayName: lending
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: payments
  namespace: c-m-9xfk22xc
spec:
  clusterName: c-m-9xfk22xc
  displayName: payments
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: payments
  namespace: c-m-pfw5dxcz
spec:
  clusterName: c-m-pfw5dxcz
  displayName: payments
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: payments
  namespace: c-m-6smzdfvr
spec:
  clusterName: c-m-6smzdfvr
  displayName: payments
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: payouts
  namespace: c-m-9xfk22xc
spec:
  clusterName: c-m-9xfk22xc
  displayName: payouts
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: payouts
  namespace: c-m-pfw5dxcz
spec:
  clusterName: c-m-pfw5dxcz
  displayName: payouts
---
apiVersion: management.cattle.io/v3
kind: Project
metadata:
  name: payouts
  namespace: c-m-6smzdfvr
spec:
  clusterName: c-m-6smzdfvr
  displayName: payouts
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-795e8229-451a-67af6d2c2d7b234b
  namespace: c-m-ngq2cd9w-accounts
groupPrincipalName: azuread_group://795e8229-451a-4d81-b1d6-9ed617f5e837
projectName: c-m-ngq2cd9w:accounts
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-795e8229-451a-5e6da3eff5253ee9
  namespace: c-m-fpxcvjcd-accounts
groupPrincipalName: azuread_group://795e8229-451a-4d81-b1d6-9ed617f5e837
projectName: c-m-fpxcvjcd:accounts
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-795e8229-451a-cdbf1cea1d2a9930
  namespace: c-m-rrdkdwrc-accounts
groupPrincipalName: azuread_group://795e8229-451a-4d81-b1d6-9ed617f5e837
projectName: c-m-rrdkdwrc:accounts
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-dev
  name: b24988ac-rg-accounts-795e8229-451a-3d9f22c73529b650
  namespace: access
spec:
  azureName: 6ae7adbf-fcea-52c2-bc68-60ca507990d9
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4/resourceGroups/rg-accounts
  principalId: 795e8229-451a-4d81-b1d6-9ed617f5e837
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-795e8229-451a-3faad9f23849b716
  namespace: c-m-xxqckcwg-accounts
groupPrincipalName: azuread_group://795e8229-451a-4d81-b1d6-9ed617f5e837
projectName: c-m-xxqckcwg:accounts
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-795e8229-451a-5cfdf1e728a1ee51
  namespace: c-m-mrgwfxmw-accounts
groupPrincipalName: azuread_group://795e8229-451a-4d81-b1d6-9ed617f5e837
projectName: c-m-mrgwfxmw:accounts
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-795e8229-451a-de6d162b246670cc
  namespace: c-m-94hfxx2j-accounts
groupPrincipalName: azuread_group://795e8229-451a-4d81-b1d6-9ed617f5e837
projectName: c-m-94hfxx2j:accounts
roleTemplateName: standard-developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-rg-accounts-795e8229-451a-fd56ac48f292649c
  namespace: access
spec:
  azureName: bd8aba84-7101-52ee-94ef-b9d943a3c003
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2/resourceGroups/rg-accounts
  principalId: 795e8229-451a-4d81-b1d6-9ed617f5e837
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-795e8229-451a-6db7cba107153e5f
  namespace: c-m-jt4wr7ns-accounts
groupPrincipalName: azuread_group://795e8229-451a-4d81-b1d6-9ed617f5e837
projectName: c-m-jt4wr7ns:accounts
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-795e8229-451a-cf78df9d03435c7c
  namespace: c-m-xspmk8h5-accounts
groupPrincipalName: azuread_group://795e8229-451a-4d81-b1d6-9ed617f5e837
projectName: c-m-xspmk8h5:accounts
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-795e8229-451a-7c0976433ab16c23
  namespace: c-m-7kdxmvtn-accounts
groupPrincipalName: azuread_group://795e8229-451a-4d81-b1d6-9ed617f5e837
projectName: c-m-7kdxmvtn:accounts
roleTemplateName: standard-viewer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-rg-accounts-795e8229-451a-a4d2fc3f35361a6b
  namespace: access
spec:
  azureName: 81c87ac6-ac0c-5061-b7a1-28642c6109f3
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-accounts
  principalId: 795e8229-451a-4d81-b1d6-9ed617f5e837
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-4ded53440c06c045
  namespace: c-m-jt4wr7ns-accounts
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-jt4wr7ns:accounts
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-b0ad6697e702119c
  namespace: c-m-xspmk8h5-accounts
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-xspmk8h5:accounts
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-c3e919db2c8ec94b
  namespace: c-m-7kdxmvtn-accounts
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-7kdxmvtn:accounts
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-b9b8f1cfa65bffb9
  namespace: c-m-jt4wr7ns-accounts
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-jt4wr7ns:accounts
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-d25aba550155ca09
  namespace: c-m-xspmk8h5-accounts
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-xspmk8h5:accounts
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-08fe6b4df0f1fa47
  namespace: c-m-7kdxmvtn-accounts
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-7kdxmvtn:accounts
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-0f88080b-10a3-d5016b0f9474ae32
  namespace: c-m-ngq2cd9w-analytics
groupPrincipalName: azuread_group://0f88080b-10a3-46b2-aa05-e11ab2715945
projectName: c-m-ngq2cd9w:analytics
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-0f88080b-10a3-ea5276d45dfb3801
  namespace: c-m-fpxcvjcd-analytics
groupPrincipalName: azuread_group://0f88080b-10a3-46b2-aa05-e11ab2715945
projectName: c-m-fpxcvjcd:analytics
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-0f88080b-10a3-29cb0765d8ed6ff3
  namespace: c-m-rrdkdwrc-analytics
groupPrincipalName: azuread_group://0f88080b-10a3-46b2-aa05-e11ab2715945
projectName: c-m-rrdkdwrc:analytics
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-dev
  name: b24988ac-rg-analytics-0f88080b-10a3-f792ef8a70b4e04b
  namespace: access
spec:
  azureName: b36c4c47-4eb3-50f2-af12-bc17deeaaf1e
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4/resourceGroups/rg-analytics
  principalId: 0f88080b-10a3-46b2-aa05-e11ab2715945
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-0f88080b-10a3-6426a883cc1be9ca
  namespace: c-m-xxqckcwg-analytics
groupPrincipalName: azuread_group://0f88080b-10a3-46b2-aa05-e11ab2715945
projectName: c-m-xxqckcwg:analytics
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-0f88080b-10a3-7a50a225a8351973
  namespace: c-m-mrgwfxmw-analytics
groupPrincipalName: azuread_group://0f88080b-10a3-46b2-aa05-e11ab2715945
projectName: c-m-mrgwfxmw:analytics
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-0f88080b-10a3-f8d60fe93a734d37
  namespace: c-m-94hfxx2j-analytics
groupPrincipalName: azuread_group://0f88080b-10a3-46b2-aa05-e11ab2715945
projectName: c-m-94hfxx2j:analytics
roleTemplateName: standard-developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-rg-analytics-0f88080b-10a3-94710cbeb5e6cacc
  namespace: access
spec:
  azureName: 4b6f644e-7514-5f14-836a-ea66af331e8a
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2/resourceGroups/rg-analytics
  principalId: 0f88080b-10a3-46b2-aa05-e11ab2715945
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-0f88080b-10a3-693724eecf61d2e3
  namespace: c-m-jt4wr7ns-analytics
groupPrincipalName: azuread_group://0f88080b-10a3-46b2-aa05-e11ab2715945
projectName: c-m-jt4wr7ns:analytics
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-0f88080b-10a3-68626994f53d31c9
  namespace: c-m-xspmk8h5-analytics
groupPrincipalName: azuread_group://0f88080b-10a3-46b2-aa05-e11ab2715945
projectName: c-m-xspmk8h5:analytics
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-0f88080b-10a3-746540a8f69a5b5f
  namespace: c-m-7kdxmvtn-analytics
groupPrincipalName: azuread_group://0f88080b-10a3-46b2-aa05-e11ab2715945
projectName: c-m-7kdxmvtn:analytics
roleTemplateName: standard-viewer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-rg-analytics-0f88080b-10a3-9ed5d1c65e91b9b4
  namespace: access
spec:
  azureName: 8c8684e5-58f4-58c6-8632-2b015048eb1c
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-analytics
  principalId: 0f88080b-10a3-46b2-aa05-e11ab2715945
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-e73df31c332de098
  namespace: c-m-jt4wr7ns-analytics
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-jt4wr7ns:analytics
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-8f512fc973e046dc
  namespace: c-m-xspmk8h5-analytics
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-xspmk8h5:analytics
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-3c18fda301c4de6a
  namespace: c-m-7kdxmvtn-analytics
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-7kdxmvtn:analytics
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-600444ea54a9b570
  namespace: c-m-jt4wr7ns-analytics
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-jt4wr7ns:analytics
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-a4c8c4bfc58f5c4c
  namespace: c-m-xspmk8h5-analytics
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-xspmk8h5:analytics
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-474b90b3a36957a5
  namespace: c-m-7kdxmvtn-analytics
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-7kdxmvtn:analytics
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-a5aa3c81-4f42-7e6affed557d586a
  namespace: c-m-ngq2cd9w-api-gateway
groupPrincipalName: azuread_group://a5aa3c81-4f42-4dcb-b394-fb36bb2d420f
projectName: c-m-ngq2cd9w:api-gateway
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-a5aa3c81-4f42-d0b795b617b0d318
  namespace: c-m-fpxcvjcd-api-gateway
groupPrincipalName: azuread_group://a5aa3c81-4f42-4dcb-b394-fb36bb2d420f
projectName: c-m-fpxcvjcd:api-gateway
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-a5aa3c81-4f42-9557ef99939c98ed
  namespace: c-m-rrdkdwrc-api-gateway
groupPrincipalName: azuread_group://a5aa3c81-4f42-4dcb-b394-fb36bb2d420f
projectName: c-m-rrdkdwrc:api-gateway
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-dev
  name: b24988ac-rg-api-gateway-a5aa3c81-4f42-a41daf423f5a0cc8
  namespace: access
spec:
  azureName: e9ed1a2c-d56e-5ede-9edb-34245dd2b406
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4/resourceGroups/rg-api-gateway
  principalId: a5aa3c81-4f42-4dcb-b394-fb36bb2d420f
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-a5aa3c81-4f42-a00a04f134715a84
  namespace: c-m-xxqckcwg-api-gateway
groupPrincipalName: azuread_group://a5aa3c81-4f42-4dcb-b394-fb36bb2d420f
projectName: c-m-xxqckcwg:api-gateway
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-a5aa3c81-4f42-442e3d030b87c962
  namespace: c-m-mrgwfxmw-api-gateway
groupPrincipalName: azuread_group://a5aa3c81-4f42-4dcb-b394-fb36bb2d420f
projectName: c-m-mrgwfxmw:api-gateway
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-a5aa3c81-4f42-20cfc3afaf186ce0
  namespace: c-m-94hfxx2j-api-gateway
groupPrincipalName: azuread_group://a5aa3c81-4f42-4dcb-b394-fb36bb2d420f
projectName: c-m-94hfxx2j:api-gateway
roleTemplateName: standard-developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-rg-api-gateway-a5aa3c81-4f42-e7005f5f041fdefd
  namespace: access
spec:
  azureName: 18515d9c-cdc3-5d2e-bbb4-1f7579efa411
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2/resourceGroups/rg-api-gateway
  principalId: a5aa3c81-4f42-4dcb-b394-fb36bb2d420f
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-a5aa3c81-4f42-4dd71df40ccaa650
  namespace: c-m-jt4wr7ns-api-gateway
groupPrincipalName: azuread_group://a5aa3c81-4f42-4dcb-b394-fb36bb2d420f
projectName: c-m-jt4wr7ns:api-gateway
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-a5aa3c81-4f42-311795ee98a6a7d5
  namespace: c-m-xspmk8h5-api-gateway
groupPrincipalName: azuread_group://a5aa3c81-4f42-4dcb-b394-fb36bb2d420f
projectName: c-m-xspmk8h5:api-gateway
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-a5aa3c81-4f42-fdf0801a17d6810b
  namespace: c-m-7kdxmvtn-api-gateway
groupPrincipalName: azuread_group://a5aa3c81-4f42-4dcb-b394-fb36bb2d420f
projectName: c-m-7kdxmvtn:api-gateway
roleTemplateName: standard-viewer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-rg-api-gateway-a5aa3c81-4f42-382a0acefbe15116
  namespace: access
spec:
  azureName: da66fc6a-dde3-521b-9904-a69312f92673
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-api-gateway
  principalId: a5aa3c81-4f42-4dcb-b394-fb36bb2d420f
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-cb44e5f526303857
  namespace: c-m-jt4wr7ns-api-gateway
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-jt4wr7ns:api-gateway
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-9262cd6b38cd2019
  namespace: c-m-xspmk8h5-api-gateway
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-xspmk8h5:api-gateway
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-69fe497c4f08bd00
  namespace: c-m-7kdxmvtn-api-gateway
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-7kdxmvtn:api-gateway
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-d0e68f1799ccb058
  namespace: c-m-jt4wr7ns-api-gateway
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-jt4wr7ns:api-gateway
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-61932afcdbdf05ac
  namespace: c-m-xspmk8h5-api-gateway
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-xspmk8h5:api-gateway
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-34fc631c6654734b
  namespace: c-m-7kdxmvtn-api-gateway
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-7kdxmvtn:api-gateway
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-62c33a4f-b774-e6ce9d1ab1df83c3
  namespace: c-m-ngq2cd9w-booking
groupPrincipalName: azuread_group://62c33a4f-b774-4b52-88db-40af72158370
projectName: c-m-ngq2cd9w:booking
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-62c33a4f-b774-14fac1187ab6d001
  namespace: c-m-fpxcvjcd-booking
groupPrincipalName: azuread_group://62c33a4f-b774-4b52-88db-40af72158370
projectName: c-m-fpxcvjcd:booking
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-62c33a4f-b774-a739eb6b0ce417ec
  namespace: c-m-rrdkdwrc-booking
groupPrincipalName: azuread_group://62c33a4f-b774-4b52-88db-40af72158370
projectName: c-m-rrdkdwrc:booking
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-dev
  name: b24988ac-rg-booking-62c33a4f-b774-e88152628ba10fa9
  namespace: access
spec:
  azureName: a1ab3700-a2e3-5cd6-bcde-f7568451e46f
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4/resourceGroups/rg-booking
  principalId: 62c33a4f-b774-4b52-88db-40af72158370
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-62c33a4f-b774-db04a25ad073aa09
  namespace: c-m-xxqckcwg-booking
groupPrincipalName: azuread_group://62c33a4f-b774-4b52-88db-40af72158370
projectName: c-m-xxqckcwg:booking
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-62c33a4f-b774-826fb8ffa24f7c94
  namespace: c-m-mrgwfxmw-booking
groupPrincipalName: azuread_group://62c33a4f-b774-4b52-88db-40af72158370
projectName: c-m-mrgwfxmw:booking
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-62c33a4f-b774-5b1afa69e142fcac
  namespace: c-m-94hfxx2j-booking
groupPrincipalName: azuread_group://62c33a4f-b774-4b52-88db-40af72158370
projectName: c-m-94hfxx2j:booking
roleTemplateName: standard-developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-rg-booking-62c33a4f-b774-7c4bd8f926699540
  namespace: access
spec:
  azureName: 8a8e535b-a990-5e91-ad7d-2a1b44a57632
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2/resourceGroups/rg-booking
  principalId: 62c33a4f-b774-4b52-88db-40af72158370
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-62c33a4f-b774-13f187c1284bdc24
  namespace: c-m-jt4wr7ns-booking
groupPrincipalName: azuread_group://62c33a4f-b774-4b52-88db-40af72158370
projectName: c-m-jt4wr7ns:booking
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-62c33a4f-b774-f326eefa23149f5e
  namespace: c-m-xspmk8h5-booking
groupPrincipalName: azuread_group://62c33a4f-b774-4b52-88db-40af72158370
projectName: c-m-xspmk8h5:booking
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-62c33a4f-b774-961127fb8fc74033
  namespace: c-m-7kdxmvtn-booking
groupPrincipalName: azuread_group://62c33a4f-b774-4b52-88db-40af72158370
projectName: c-m-7kdxmvtn:booking
roleTemplateName: standard-viewer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-rg-booking-62c33a4f-b774-c73bbd9419ac9a93
  namespace: access
spec:
  azureName: d28aa59b-be51-51fd-a457-aa20830c215f
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-booking
  principalId: 62c33a4f-b774-4b52-88db-40af72158370
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-ca062ef2688d2cfa
  namespace: c-m-jt4wr7ns-booking
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-jt4wr7ns:booking
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-62872e2d3b860f06
  namespace: c-m-xspmk8h5-booking
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-xspmk8h5:booking
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-63a9848820b43ac4
  namespace: c-m-7kdxmvtn-booking
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-7kdxmvtn:booking
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-32fdeed491351778
  namespace: c-m-jt4wr7ns-booking
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-jt4wr7ns:booking
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-e10b8ac5a811d713
  namespace: c-m-xspmk8h5-booking
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-xspmk8h5:booking
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-a7d4bbe33c529471
  namespace: c-m-7kdxmvtn-booking
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-7kdxmvtn:booking
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-2b0537e6-5aff-49324ed9c090b51a
  namespace: c-m-ngq2cd9w-cart
groupPrincipalName: azuread_group://2b0537e6-5aff-4229-b631-a992f0ce5835
projectName: c-m-ngq2cd9w:cart
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-2b0537e6-5aff-fe34a804d94fa6e4
  namespace: c-m-fpxcvjcd-cart
groupPrincipalName: azuread_group://2b0537e6-5aff-4229-b631-a992f0ce5835
projectName: c-m-fpxcvjcd:cart
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-2b0537e6-5aff-5da4ad0d00649aed
  namespace: c-m-rrdkdwrc-cart
groupPrincipalName: azuread_group://2b0537e6-5aff-4229-b631-a992f0ce5835
projectName: c-m-rrdkdwrc:cart
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-dev
  name: b24988ac-rg-cart-2b0537e6-5aff-bc9cb6f0b62c1c90
  namespace: access
spec:
  azureName: 192e092d-f142-5cf2-b5a2-efd8eb8c289a
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4/resourceGroups/rg-cart
  principalId: 2b0537e6-5aff-4229-b631-a992f0ce5835
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-2b0537e6-5aff-b73600928f593b80
  namespace: c-m-xxqckcwg-cart
groupPrincipalName: azuread_group://2b0537e6-5aff-4229-b631-a992f0ce5835
projectName: c-m-xxqckcwg:cart
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-2b0537e6-5aff-47c4ff97122450f7
  namespace: c-m-mrgwfxmw-cart
groupPrincipalName: azuread_group://2b0537e6-5aff-4229-b631-a992f0ce5835
projectName: c-m-mrgwfxmw:cart
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-2b0537e6-5aff-e50c657bc36b60a5
  namespace: c-m-94hfxx2j-cart
groupPrincipalName: azuread_group://2b0537e6-5aff-4229-b631-a992f0ce5835
projectName: c-m-94hfxx2j:cart
roleTemplateName: standard-developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-rg-cart-2b0537e6-5aff-a9862a479439076c
  namespace: access
spec:
  azureName: a2840690-bc8a-5c07-b935-4dbe122fca59
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2/resourceGroups/rg-cart
  principalId: 2b0537e6-5aff-4229-b631-a992f0ce5835
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-2b0537e6-5aff-8bf2be55401a2e74
  namespace: c-m-jt4wr7ns-cart
groupPrincipalName: azuread_group://2b0537e6-5aff-4229-b631-a992f0ce5835
projectName: c-m-jt4wr7ns:cart
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-2b0537e6-5aff-d7a5a6c45d92ec02
  namespace: c-m-xspmk8h5-cart
groupPrincipalName: azuread_group://2b0537e6-5aff-4229-b631-a992f0ce5835
projectName: c-m-xspmk8h5:cart
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-2b0537e6-5aff-61b637f57a7fc468
  namespace: c-m-7kdxmvtn-cart
groupPrincipalName: azuread_group://2b0537e6-5aff-4229-b631-a992f0ce5835
projectName: c-m-7kdxmvtn:cart
roleTemplateName: standard-viewer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-rg-cart-2b0537e6-5aff-20ef3d1e458ec7f4
  namespace: access
spec:
  azureName: 5bb32bd7-b55f-52f0-8412-b6b9f1bbb4f5
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-cart
  principalId: 2b0537e6-5aff-4229-b631-a992f0ce5835
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-dc180dd6343d8c0b
  namespace: c-m-jt4wr7ns-cart
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-jt4wr7ns:cart
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-28c27ae031aca890
  namespace: c-m-xspmk8h5-cart
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-xspmk8h5:cart
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-e9a3bee1de24dd5d
  namespace: c-m-7kdxmvtn-cart
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-7kdxmvtn:cart
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-8b8fe773751dc0ac
  namespace: c-m-jt4wr7ns-cart
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-jt4wr7ns:cart
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-53596144bf9f7231
  namespace: c-m-xspmk8h5-cart
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-xspmk8h5:cart
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-d18886f06488c516
  namespace: c-m-7kdxmvtn-cart
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-7kdxmvtn:cart
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-0f17a300-7e62-d75069761f46f507
  namespace: c-m-ngq2cd9w-catalog
groupPrincipalName: azuread_group://0f17a300-7e62-4a0a-9df9-fd789c653938
projectName: c-m-ngq2cd9w:catalog
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-0f17a300-7e62-908a07345f48711e
  namespace: c-m-fpxcvjcd-catalog
groupPrincipalName: azuread_group://0f17a300-7e62-4a0a-9df9-fd789c653938
projectName: c-m-fpxcvjcd:catalog
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-0f17a300-7e62-c7d82291b54fa4ef
  namespace: c-m-rrdkdwrc-catalog
groupPrincipalName: azuread_group://0f17a300-7e62-4a0a-9df9-fd789c653938
projectName: c-m-rrdkdwrc:catalog
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-dev
  name: b24988ac-rg-catalog-0f17a300-7e62-33c45aa846dbc844
  namespace: access
spec:
  azureName: e7f7528f-cd69-524a-9119-82e095754506
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4/resourceGroups/rg-catalog
  principalId: 0f17a300-7e62-4a0a-9df9-fd789c653938
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-0f17a300-7e62-ea84f7500cba4c84
  namespace: c-m-xxqckcwg-catalog
groupPrincipalName: azuread_group://0f17a300-7e62-4a0a-9df9-fd789c653938
projectName: c-m-xxqckcwg:catalog
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-0f17a300-7e62-22c8f1d33cdcc3e0
  namespace: c-m-mrgwfxmw-catalog
groupPrincipalName: azuread_group://0f17a300-7e62-4a0a-9df9-fd789c653938
projectName: c-m-mrgwfxmw:catalog
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-0f17a300-7e62-e63d5be8c4160eaf
  namespace: c-m-94hfxx2j-catalog
groupPrincipalName: azuread_group://0f17a300-7e62-4a0a-9df9-fd789c653938
projectName: c-m-94hfxx2j:catalog
roleTemplateName: standard-developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-rg-catalog-0f17a300-7e62-00f8afbf82044a4e
  namespace: access
spec:
  azureName: 990f9d43-7d38-5305-b064-498e1b4bcaab
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2/resourceGroups/rg-catalog
  principalId: 0f17a300-7e62-4a0a-9df9-fd789c653938
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-0f17a300-7e62-f1ca65f37d12b787
  namespace: c-m-jt4wr7ns-catalog
groupPrincipalName: azuread_group://0f17a300-7e62-4a0a-9df9-fd789c653938
projectName: c-m-jt4wr7ns:catalog
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-0f17a300-7e62-b51c931f280aeb4e
  namespace: c-m-xspmk8h5-catalog
groupPrincipalName: azuread_group://0f17a300-7e62-4a0a-9df9-fd789c653938
projectName: c-m-xspmk8h5:catalog
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-0f17a300-7e62-99e42c199d4b8190
  namespace: c-m-7kdxmvtn-catalog
groupPrincipalName: azuread_group://0f17a300-7e62-4a0a-9df9-fd789c653938
projectName: c-m-7kdxmvtn:catalog
roleTemplateName: standard-viewer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-rg-catalog-0f17a300-7e62-5f7d9f3db158114d
  namespace: access
spec:
  azureName: acd3c5c8-f3de-558e-9e7d-6ea2900aafe1
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-catalog
  principalId: 0f17a300-7e62-4a0a-9df9-fd789c653938
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-df832a59cd2e3dc2
  namespace: c-m-jt4wr7ns-catalog
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-jt4wr7ns:catalog
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-1afd37249ad5d137
  namespace: c-m-xspmk8h5-catalog
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-xspmk8h5:catalog
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-a727d3d98f73c94b
  namespace: c-m-7kdxmvtn-catalog
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-7kdxmvtn:catalog
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-789c3dfe3b64e90d
  namespace: c-m-jt4wr7ns-catalog
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-jt4wr7ns:catalog
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-fd8a4b50d014da3b
  namespace: c-m-xspmk8h5-catalog
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-xspmk8h5:catalog
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-6747145cfd4b6673
  namespace: c-m-7kdxmvtn-catalog
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-7kdxmvtn:catalog
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-211c70cf-4995-be997ba2fc60c889
  namespace: c-m-ngq2cd9w-checkout
groupPrincipalName: azuread_group://211c70cf-4995-4399-84aa-eac137dc76fb
projectName: c-m-ngq2cd9w:checkout
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-211c70cf-4995-1fa156ac5021c30c
  namespace: c-m-fpxcvjcd-checkout
groupPrincipalName: azuread_group://211c70cf-4995-4399-84aa-eac137dc76fb
projectName: c-m-fpxcvjcd:checkout
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-211c70cf-4995-23caaeb8f7c7caff
  namespace: c-m-rrdkdwrc-checkout
groupPrincipalName: azuread_group://211c70cf-4995-4399-84aa-eac137dc76fb
projectName: c-m-rrdkdwrc:checkout
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-dev
  name: b24988ac-rg-checkout-211c70cf-4995-6a9263c33983face
  namespace: access
spec:
  azureName: 89b5ce7c-b753-5914-9baa-74fd4b5c01fd
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4/resourceGroups/rg-checkout
  principalId: 211c70cf-4995-4399-84aa-eac137dc76fb
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-211c70cf-4995-8b4ea5fd105cc32c
  namespace: c-m-xxqckcwg-checkout
groupPrincipalName: azuread_group://211c70cf-4995-4399-84aa-eac137dc76fb
projectName: c-m-xxqckcwg:checkout
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-211c70cf-4995-04470bfbe1111be3
  namespace: c-m-mrgwfxmw-checkout
groupPrincipalName: azuread_group://211c70cf-4995-4399-84aa-eac137dc76fb
projectName: c-m-mrgwfxmw:checkout
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-211c70cf-4995-37aaf0f0a78ab08e
  namespace: c-m-94hfxx2j-checkout
groupPrincipalName: azuread_group://211c70cf-4995-4399-84aa-eac137dc76fb
projectName: c-m-94hfxx2j:checkout
roleTemplateName: standard-developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-rg-checkout-211c70cf-4995-655075379494d202
  namespace: access
spec:
  azureName: 4e056ca4-6593-5285-8cc5-f93db6939254
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2/resourceGroups/rg-checkout
  principalId: 211c70cf-4995-4399-84aa-eac137dc76fb
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-211c70cf-4995-a39a80d7874646e6
  namespace: c-m-jt4wr7ns-checkout
groupPrincipalName: azuread_group://211c70cf-4995-4399-84aa-eac137dc76fb
projectName: c-m-jt4wr7ns:checkout
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-211c70cf-4995-9bec0462e53e69b4
  namespace: c-m-xspmk8h5-checkout
groupPrincipalName: azuread_group://211c70cf-4995-4399-84aa-eac137dc76fb
projectName: c-m-xspmk8h5:checkout
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-211c70cf-4995-d8b8258789aa8a16
  namespace: c-m-7kdxmvtn-checkout
groupPrincipalName: azuread_group://211c70cf-4995-4399-84aa-eac137dc76fb
projectName: c-m-7kdxmvtn:checkout
roleTemplateName: standard-viewer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-rg-checkout-211c70cf-4995-c1ac3b84c4139245
  namespace: access
spec:
  azureName: 35e750bb-3d52-506d-b1a5-ac2c35ea4606
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-checkout
  principalId: 211c70cf-4995-4399-84aa-eac137dc76fb
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-a30a310795266296
  namespace: c-m-jt4wr7ns-checkout
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-jt4wr7ns:checkout
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-0998747e89fbb505
  namespace: c-m-xspmk8h5-checkout
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-xspmk8h5:checkout
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-a101184441a0b19b
  namespace: c-m-7kdxmvtn-checkout
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-7kdxmvtn:checkout
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-b912d6c5f8441b85
  namespace: c-m-jt4wr7ns-checkout
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-jt4wr7ns:checkout
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-6b051af65855e606
  namespace: c-m-xspmk8h5-checkout
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-xspmk8h5:checkout
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-cfab4dabc551d458
  namespace: c-m-7kdxmvtn-checkout
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-7kdxmvtn:checkout
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-6415479c-65dc-9b3df83f6fcf9933
  namespace: c-m-ngq2cd9w-content
groupPrincipalName: azuread_group://6415479c-65dc-4f50-bf63-af83bd0561e6
projectName: c-m-ngq2cd9w:content
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-6415479c-65dc-c34ddca5ee8f7119
  namespace: c-m-fpxcvjcd-content
groupPrincipalName: azuread_group://6415479c-65dc-4f50-bf63-af83bd0561e6
projectName: c-m-fpxcvjcd:content
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-6415479c-65dc-d411f05be0fe4576
  namespace: c-m-rrdkdwrc-content
groupPrincipalName: azuread_group://6415479c-65dc-4f50-bf63-af83bd0561e6
projectName: c-m-rrdkdwrc:content
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-dev
  name: b24988ac-rg-content-6415479c-65dc-dad2ef5468e5b0d4
  namespace: access
spec:
  azureName: 3d9161b6-c247-5c94-98da-8270b9937919
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4/resourceGroups/rg-content
  principalId: 6415479c-65dc-4f50-bf63-af83bd0561e6
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-6415479c-65dc-266bc69f0c8b5b96
  namespace: c-m-xxqckcwg-content
groupPrincipalName: azuread_group://6415479c-65dc-4f50-bf63-af83bd0561e6
projectName: c-m-xxqckcwg:content
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-6415479c-65dc-d490a323571fda30
  namespace: c-m-mrgwfxmw-content
groupPrincipalName: azuread_group://6415479c-65dc-4f50-bf63-af83bd0561e6
projectName: c-m-mrgwfxmw:content
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-6415479c-65dc-ca7bfc6d3075f111
  namespace: c-m-94hfxx2j-content
groupPrincipalName: azuread_group://6415479c-65dc-4f50-bf63-af83bd0561e6
projectName: c-m-94hfxx2j:content
roleTemplateName: standard-developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-rg-content-6415479c-65dc-2f8b6a216e8fcb49
  namespace: access
spec:
  azureName: b7a7c416-6405-53e4-85aa-7ef17f0dc815
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2/resourceGroups/rg-content
  principalId: 6415479c-65dc-4f50-bf63-af83bd0561e6
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-6415479c-65dc-801bf946423cb1e0
  namespace: c-m-jt4wr7ns-content
groupPrincipalName: azuread_group://6415479c-65dc-4f50-bf63-af83bd0561e6
projectName: c-m-jt4wr7ns:content
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-6415479c-65dc-db8ba2505acb2a16
  namespace: c-m-xspmk8h5-content
groupPrincipalName: azuread_group://6415479c-65dc-4f50-bf63-af83bd0561e6
projectName: c-m-xspmk8h5:content
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-6415479c-65dc-b42d3183fa41505d
  namespace: c-m-7kdxmvtn-content
groupPrincipalName: azuread_group://6415479c-65dc-4f50-bf63-af83bd0561e6
projectName: c-m-7kdxmvtn:content
roleTemplateName: standard-viewer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-rg-content-6415479c-65dc-618e30fbb2d04a96
  namespace: access
spec:
  azureName: 3178e610-3c2f-5a56-9757-f3017c4a12ee
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-content
  principalId: 6415479c-65dc-4f50-bf63-af83bd0561e6
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-0a3ad2469754ad86
  namespace: c-m-jt4wr7ns-content
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-jt4wr7ns:content
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-9f4286d7b5cbf671
  namespace: c-m-xspmk8h5-content
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-xspmk8h5:content
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-af80d01f477d8038
  namespace: c-m-7kdxmvtn-content
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-7kdxmvtn:content
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-95e128ec35aebfcb
  namespace: c-m-jt4wr7ns-content
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-jt4wr7ns:content
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-720e59cb0a378216
  namespace: c-m-xspmk8h5-content
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-xspmk8h5:content
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-5fbab211aaa660d8
  namespace: c-m-7kdxmvtn-content
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-7kdxmvtn:content
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-14a0f9e7-7f1b-aab66339df69209f
  namespace: c-m-ngq2cd9w-crm
groupPrincipalName: azuread_group://14a0f9e7-7f1b-403c-9f15-82b0eab477d2
projectName: c-m-ngq2cd9w:crm
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-14a0f9e7-7f1b-3e1998ab44cec87d
  namespace: c-m-fpxcvjcd-crm
groupPrincipalName: azuread_group://14a0f9e7-7f1b-403c-9f15-82b0eab477d2
projectName: c-m-fpxcvjcd:crm
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-14a0f9e7-7f1b-c33104ea21fb5fd5
  namespace: c-m-rrdkdwrc-crm
groupPrincipalName: azuread_group://14a0f9e7-7f1b-403c-9f15-82b0eab477d2
projectName: c-m-rrdkdwrc:crm
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-dev
  name: b24988ac-rg-crm-14a0f9e7-7f1b-a22a4003f3cb8804
  namespace: access
spec:
  azureName: ac1f5aa1-b5bb-5373-83b0-1d680b1eb71a
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4/resourceGroups/rg-crm
  principalId: 14a0f9e7-7f1b-403c-9f15-82b0eab477d2
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-14a0f9e7-7f1b-673266cab5b751c5
  namespace: c-m-xxqckcwg-crm
groupPrincipalName: azuread_group://14a0f9e7-7f1b-403c-9f15-82b0eab477d2
projectName: c-m-xxqckcwg:crm
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-14a0f9e7-7f1b-680c245bba1fdfc2
  namespace: c-m-mrgwfxmw-crm
groupPrincipalName: azuread_group://14a0f9e7-7f1b-403c-9f15-82b0eab477d2
projectName: c-m-mrgwfxmw:crm
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-14a0f9e7-7f1b-c09603bc56cca690
  namespace: c-m-94hfxx2j-crm
groupPrincipalName: azuread_group://14a0f9e7-7f1b-403c-9f15-82b0eab477d2
projectName: c-m-94hfxx2j:crm
roleTemplateName: standard-developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-rg-crm-14a0f9e7-7f1b-41554d478711b8e9
  namespace: access
spec:
  azureName: 9bdb5b33-8499-5e55-b890-31154d0af0b8
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2/resourceGroups/rg-crm
  principalId: 14a0f9e7-7f1b-403c-9f15-82b0eab477d2
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-14a0f9e7-7f1b-ca61a73e90d8e83c
  namespace: c-m-jt4wr7ns-crm
groupPrincipalName: azuread_group://14a0f9e7-7f1b-403c-9f15-82b0eab477d2
projectName: c-m-jt4wr7ns:crm
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-14a0f9e7-7f1b-fd2cd8a79b1372e1
  namespace: c-m-xspmk8h5-crm
groupPrincipalName: azuread_group://14a0f9e7-7f1b-403c-9f15-82b0eab477d2
projectName: c-m-xspmk8h5:crm
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-14a0f9e7-7f1b-29cf2516df901852
  namespace: c-m-7kdxmvtn-crm
groupPrincipalName: azuread_group://14a0f9e7-7f1b-403c-9f15-82b0eab477d2
projectName: c-m-7kdxmvtn:crm
roleTemplateName: standard-viewer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-rg-crm-14a0f9e7-7f1b-529adad62abdbd39
  namespace: access
spec:
  azureName: acf0bc85-f98a-5f0b-b733-1e3d15d17b7e
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-crm
  principalId: 14a0f9e7-7f1b-403c-9f15-82b0eab477d2
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-0cfe574eb6087d2f
  namespace: c-m-jt4wr7ns-crm
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-jt4wr7ns:crm
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-06b563034eff3ade
  namespace: c-m-xspmk8h5-crm
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-xspmk8h5:crm
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-c410a8e7f385afac
  namespace: c-m-7kdxmvtn-crm
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-7kdxmvtn:crm
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-02c347a6b502056c
  namespace: c-m-jt4wr7ns-crm
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-jt4wr7ns:crm
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-91b0761a12db63f8
  namespace: c-m-xspmk8h5-crm
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-xspmk8h5:crm
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-b69728caa9985f64
  namespace: c-m-7kdxmvtn-crm
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-7kdxmvtn:crm
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-8ca81811-66d2-72ea31008b249377
  namespace: c-m-ngq2cd9w-delivery
groupPrincipalName: azuread_group://8ca81811-66d2-4876-b2fd-f2022a96fb1a
projectName: c-m-ngq2cd9w:delivery
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-8ca81811-66d2-23c144e2fbc75e59
  namespace: c-m-fpxcvjcd-delivery
groupPrincipalName: azuread_group://8ca81811-66d2-4876-b2fd-f2022a96fb1a
projectName: c-m-fpxcvjcd:delivery
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-8ca81811-66d2-8cde708f6ff555ea
  namespace: c-m-rrdkdwrc-delivery
groupPrincipalName: azuread_group://8ca81811-66d2-4876-b2fd-f2022a96fb1a
projectName: c-m-rrdkdwrc:delivery
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-dev
  name: b24988ac-rg-delivery-8ca81811-66d2-a4c33ac85c6e5ad2
  namespace: access
spec:
  azureName: 8ade228b-efa4-5356-983b-c226035f6bd7
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4/resourceGroups/rg-delivery
  principalId: 8ca81811-66d2-4876-b2fd-f2022a96fb1a
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-8ca81811-66d2-1ba642987659defd
  namespace: c-m-xxqckcwg-delivery
groupPrincipalName: azuread_group://8ca81811-66d2-4876-b2fd-f2022a96fb1a
projectName: c-m-xxqckcwg:delivery
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-8ca81811-66d2-6ea0caf5e6986c35
  namespace: c-m-mrgwfxmw-delivery
groupPrincipalName: azuread_group://8ca81811-66d2-4876-b2fd-f2022a96fb1a
projectName: c-m-mrgwfxmw:delivery
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-8ca81811-66d2-64f6abea39d718a6
  namespace: c-m-94hfxx2j-delivery
groupPrincipalName: azuread_group://8ca81811-66d2-4876-b2fd-f2022a96fb1a
projectName: c-m-94hfxx2j:delivery
roleTemplateName: standard-developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-rg-delivery-8ca81811-66d2-9ef78c8a18cc64c4
  namespace: access
spec:
  azureName: 47c0a7e6-19c0-5c72-8b9a-01ee6a3fcd63
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2/resourceGroups/rg-delivery
  principalId: 8ca81811-66d2-4876-b2fd-f2022a96fb1a
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-8ca81811-66d2-712699349d805524
  namespace: c-m-jt4wr7ns-delivery
groupPrincipalName: azuread_group://8ca81811-66d2-4876-b2fd-f2022a96fb1a
projectName: c-m-jt4wr7ns:delivery
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-8ca81811-66d2-8ac3a4daf773eff1
  namespace: c-m-xspmk8h5-delivery
groupPrincipalName: azuread_group://8ca81811-66d2-4876-b2fd-f2022a96fb1a
projectName: c-m-xspmk8h5:delivery
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-8ca81811-66d2-f8603266e5b1367e
  namespace: c-m-7kdxmvtn-delivery
groupPrincipalName: azuread_group://8ca81811-66d2-4876-b2fd-f2022a96fb1a
projectName: c-m-7kdxmvtn:delivery
roleTemplateName: standard-viewer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-rg-delivery-8ca81811-66d2-25281f44a5b4fd6c
  namespace: access
spec:
  azureName: e9234992-3ddb-539a-89bd-f94376e2c8b6
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-delivery
  principalId: 8ca81811-66d2-4876-b2fd-f2022a96fb1a
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-3ac1c086d81698ef
  namespace: c-m-jt4wr7ns-delivery
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-jt4wr7ns:delivery
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-761270d3886cdeb8
  namespace: c-m-xspmk8h5-delivery
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-xspmk8h5:delivery
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-442393216627684b
  namespace: c-m-7kdxmvtn-delivery
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-7kdxmvtn:delivery
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-0718e8d119e87424
  namespace: c-m-jt4wr7ns-delivery
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-jt4wr7ns:delivery
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-e43eba5e2e6d9771
  namespace: c-m-xspmk8h5-delivery
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-xspmk8h5:delivery
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-642691954a7617f3
  namespace: c-m-7kdxmvtn-delivery
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-7kdxmvtn:delivery
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-d1bc52d9-230d-ad6bcf64b16c9fc0
  namespace: c-m-ngq2cd9w-docs
groupPrincipalName: azuread_group://d1bc52d9-230d-477e-a225-71594720771f
projectName: c-m-ngq2cd9w:docs
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-d1bc52d9-230d-c811c6eb663f3496
  namespace: c-m-fpxcvjcd-docs
groupPrincipalName: azuread_group://d1bc52d9-230d-477e-a225-71594720771f
projectName: c-m-fpxcvjcd:docs
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-d1bc52d9-230d-4c836c64f3e34e91
  namespace: c-m-rrdkdwrc-docs
groupPrincipalName: azuread_group://d1bc52d9-230d-477e-a225-71594720771f
projectName: c-m-rrdkdwrc:docs
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-dev
  name: b24988ac-rg-docs-d1bc52d9-230d-fbeff33b69b84d45
  namespace: access
spec:
  azureName: a814a930-e378-5cf4-bffa-5a0bc9d86321
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4/resourceGroups/rg-docs
  principalId: d1bc52d9-230d-477e-a225-71594720771f
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-d1bc52d9-230d-5bda092c1b0da691
  namespace: c-m-xxqckcwg-docs
groupPrincipalName: azuread_group://d1bc52d9-230d-477e-a225-71594720771f
projectName: c-m-xxqckcwg:docs
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-d1bc52d9-230d-8a64ce421fb9f681
  namespace: c-m-mrgwfxmw-docs
groupPrincipalName: azuread_group://d1bc52d9-230d-477e-a225-71594720771f
projectName: c-m-mrgwfxmw:docs
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-d1bc52d9-230d-f2c1ab10ea2cc651
  namespace: c-m-94hfxx2j-docs
groupPrincipalName: azuread_group://d1bc52d9-230d-477e-a225-71594720771f
projectName: c-m-94hfxx2j:docs
roleTemplateName: standard-developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-rg-docs-d1bc52d9-230d-341e2e361e89295d
  namespace: access
spec:
  azureName: 0955c8c5-162b-5447-8bd7-fd88496bf2f4
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2/resourceGroups/rg-docs
  principalId: d1bc52d9-230d-477e-a225-71594720771f
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-d1bc52d9-230d-624c92e2c9d4df97
  namespace: c-m-jt4wr7ns-docs
groupPrincipalName: azuread_group://d1bc52d9-230d-477e-a225-71594720771f
projectName: c-m-jt4wr7ns:docs
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-d1bc52d9-230d-6d6e63bc8e22b405
  namespace: c-m-xspmk8h5-docs
groupPrincipalName: azuread_group://d1bc52d9-230d-477e-a225-71594720771f
projectName: c-m-xspmk8h5:docs
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-d1bc52d9-230d-610aac211491cf6c
  namespace: c-m-7kdxmvtn-docs
groupPrincipalName: azuread_group://d1bc52d9-230d-477e-a225-71594720771f
projectName: c-m-7kdxmvtn:docs
roleTemplateName: standard-viewer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-rg-docs-d1bc52d9-230d-fade9e245dffebd2
  namespace: access
spec:
  azureName: 6fe9cbf0-1374-5c31-936e-54b65d134849
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-docs
  principalId: d1bc52d9-230d-477e-a225-71594720771f
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-f9ab676ab781a656
  namespace: c-m-jt4wr7ns-docs
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-jt4wr7ns:docs
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-d667e51cda465eb9
  namespace: c-m-xspmk8h5-docs
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-xspmk8h5:docs
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-2a5c4fba5ae27227
  namespace: c-m-7kdxmvtn-docs
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-7kdxmvtn:docs
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-fa5aacfc0a0d2596
  namespace: c-m-jt4wr7ns-docs
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-jt4wr7ns:docs
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-ce8ade2873a9f25d
  namespace: c-m-xspmk8h5-docs
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-xspmk8h5:docs
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-4ae8798c2c192557
  namespace: c-m-7kdxmvtn-docs
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-7kdxmvtn:docs
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-47469a4d-8cdb-a28e1fd8a296f80e
  namespace: c-m-ngq2cd9w-email
groupPrincipalName: azuread_group://47469a4d-8cdb-405f-9d2e-16096e36aab0
projectName: c-m-ngq2cd9w:email
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-47469a4d-8cdb-e3eda8c5a08479ce
  namespace: c-m-fpxcvjcd-email
groupPrincipalName: azuread_group://47469a4d-8cdb-405f-9d2e-16096e36aab0
projectName: c-m-fpxcvjcd:email
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-47469a4d-8cdb-e1762e6d344bc2b7
  namespace: c-m-rrdkdwrc-email
groupPrincipalName: azuread_group://47469a4d-8cdb-405f-9d2e-16096e36aab0
projectName: c-m-rrdkdwrc:email
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-dev
  name: b24988ac-rg-email-47469a4d-8cdb-470e01c86a7daeb7
  namespace: access
spec:
  azureName: f78e0147-9795-526a-805d-b6b00c0c46ba
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4/resourceGroups/rg-email
  principalId: 47469a4d-8cdb-405f-9d2e-16096e36aab0
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-47469a4d-8cdb-f7dd89e72987bed0
  namespace: c-m-xxqckcwg-email
groupPrincipalName: azuread_group://47469a4d-8cdb-405f-9d2e-16096e36aab0
projectName: c-m-xxqckcwg:email
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-47469a4d-8cdb-c83e1f686eb11a86
  namespace: c-m-mrgwfxmw-email
groupPrincipalName: azuread_group://47469a4d-8cdb-405f-9d2e-16096e36aab0
projectName: c-m-mrgwfxmw:email
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-47469a4d-8cdb-f1924373afecb2e3
  namespace: c-m-94hfxx2j-email
groupPrincipalName: azuread_group://47469a4d-8cdb-405f-9d2e-16096e36aab0
projectName: c-m-94hfxx2j:email
roleTemplateName: standard-developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-rg-email-47469a4d-8cdb-c50ba593f444ca6b
  namespace: access
spec:
  azureName: cbb38a8e-c1a4-5bf5-bdfa-6bb53da30e2a
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2/resourceGroups/rg-email
  principalId: 47469a4d-8cdb-405f-9d2e-16096e36aab0
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-47469a4d-8cdb-9bf234ad2c71eda7
  namespace: c-m-jt4wr7ns-email
groupPrincipalName: azuread_group://47469a4d-8cdb-405f-9d2e-16096e36aab0
projectName: c-m-jt4wr7ns:email
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-47469a4d-8cdb-11ad70ef7a317fdf
  namespace: c-m-xspmk8h5-email
groupPrincipalName: azuread_group://47469a4d-8cdb-405f-9d2e-16096e36aab0
projectName: c-m-xspmk8h5:email
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-47469a4d-8cdb-a7882a2cc63a1e55
  namespace: c-m-7kdxmvtn-email
groupPrincipalName: azuread_group://47469a4d-8cdb-405f-9d2e-16096e36aab0
projectName: c-m-7kdxmvtn:email
roleTemplateName: standard-viewer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-rg-email-47469a4d-8cdb-4048054966fb376c
  namespace: access
spec:
  azureName: 120d8776-e2dd-5678-9773-46fe7ecea5aa
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-email
  principalId: 47469a4d-8cdb-405f-9d2e-16096e36aab0
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-121c2f4e03afd2f4
  namespace: c-m-jt4wr7ns-email
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-jt4wr7ns:email
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-e7e4e46b8081e31e
  namespace: c-m-xspmk8h5-email
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-xspmk8h5:email
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-792bbffdb8da28b2
  namespace: c-m-7kdxmvtn-email
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-7kdxmvtn:email
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-aa60ab8fed02f452
  namespace: c-m-jt4wr7ns-email
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-jt4wr7ns:email
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-37b9a733d08e0276
  namespace: c-m-xspmk8h5-email
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-xspmk8h5:email
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-cb02b2a9805e3ac0
  namespace: c-m-7kdxmvtn-email
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-7kdxmvtn:email
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-f52ddf5d-6164-d32fa5d3a40a3575
  namespace: c-m-ngq2cd9w-growth
groupPrincipalName: azuread_group://f52ddf5d-6164-49c9-a25a-7605aec6f024
projectName: c-m-ngq2cd9w:growth
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-f52ddf5d-6164-0de7478c698c3a3a
  namespace: c-m-fpxcvjcd-growth
groupPrincipalName: azuread_group://f52ddf5d-6164-49c9-a25a-7605aec6f024
projectName: c-m-fpxcvjcd:growth
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-f52ddf5d-6164-ea5f467cc5669106
  namespace: c-m-rrdkdwrc-growth
groupPrincipalName: azuread_group://f52ddf5d-6164-49c9-a25a-7605aec6f024
projectName: c-m-rrdkdwrc:growth
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-dev
  name: b24988ac-rg-growth-f52ddf5d-6164-8a2bb2dac44e9452
  namespace: access
spec:
  azureName: d83d2cc2-4d34-5d3a-bad5-ac5706407645
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4/resourceGroups/rg-growth
  principalId: f52ddf5d-6164-49c9-a25a-7605aec6f024
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-f52ddf5d-6164-cd51e3a6e7f87fe3
  namespace: c-m-xxqckcwg-growth
groupPrincipalName: azuread_group://f52ddf5d-6164-49c9-a25a-7605aec6f024
projectName: c-m-xxqckcwg:growth
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-f52ddf5d-6164-39ab710ee28f6d55
  namespace: c-m-mrgwfxmw-growth
groupPrincipalName: azuread_group://f52ddf5d-6164-49c9-a25a-7605aec6f024
projectName: c-m-mrgwfxmw:growth
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-f52ddf5d-6164-f1d95b0c7f033c4e
  namespace: c-m-94hfxx2j-growth
groupPrincipalName: azuread_group://f52ddf5d-6164-49c9-a25a-7605aec6f024
projectName: c-m-94hfxx2j:growth
roleTemplateName: standard-developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-rg-growth-f52ddf5d-6164-6f4b4c5b63859090
  namespace: access
spec:
  azureName: f3045845-d7b6-5e8f-930b-de0b3a0405a1
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2/resourceGroups/rg-growth
  principalId: f52ddf5d-6164-49c9-a25a-7605aec6f024
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-f52ddf5d-6164-951c8a7f32cdcf3c
  namespace: c-m-jt4wr7ns-growth
groupPrincipalName: azuread_group://f52ddf5d-6164-49c9-a25a-7605aec6f024
projectName: c-m-jt4wr7ns:growth
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-f52ddf5d-6164-c4e23f81ba46a6c7
  namespace: c-m-xspmk8h5-growth
groupPrincipalName: azuread_group://f52ddf5d-6164-49c9-a25a-7605aec6f024
projectName: c-m-xspmk8h5:growth
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-f52ddf5d-6164-3242cb9b1e0cf407
  namespace: c-m-7kdxmvtn-growth
groupPrincipalName: azuread_group://f52ddf5d-6164-49c9-a25a-7605aec6f024
projectName: c-m-7kdxmvtn:growth
roleTemplateName: standard-viewer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-rg-growth-f52ddf5d-6164-222a93625a306301
  namespace: access
spec:
  azureName: 2d600662-6493-5520-96b6-4c1ebfd281ee
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-growth
  principalId: f52ddf5d-6164-49c9-a25a-7605aec6f024
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-4b5ce8ec67b02c87
  namespace: c-m-jt4wr7ns-growth
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-jt4wr7ns:growth
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-bfcf1ce3c06d5e32
  namespace: c-m-xspmk8h5-growth
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-xspmk8h5:growth
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-5d7f1388d0046042
  namespace: c-m-7kdxmvtn-growth
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-7kdxmvtn:growth
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-f4ddb07e35c9a516
  namespace: c-m-jt4wr7ns-growth
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-jt4wr7ns:growth
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-c2ea7b56fac550c9
  namespace: c-m-xspmk8h5-growth
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-xspmk8h5:growth
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-ad683ee041dd621c
  namespace: c-m-7kdxmvtn-growth
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-7kdxmvtn:growth
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-2d1c9af0-153e-688656b7ffe506ad
  namespace: c-m-ngq2cd9w-identity
groupPrincipalName: azuread_group://2d1c9af0-153e-4c2a-a6a2-c0bd3b1287ff
projectName: c-m-ngq2cd9w:identity
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-2d1c9af0-153e-1d69e7f6d3396c2d
  namespace: c-m-fpxcvjcd-identity
groupPrincipalName: azuread_group://2d1c9af0-153e-4c2a-a6a2-c0bd3b1287ff
projectName: c-m-fpxcvjcd:identity
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-2d1c9af0-153e-21da135eede929e3
  namespace: c-m-rrdkdwrc-identity
groupPrincipalName: azuread_group://2d1c9af0-153e-4c2a-a6a2-c0bd3b1287ff
projectName: c-m-rrdkdwrc:identity
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-dev
  name: b24988ac-rg-identity-2d1c9af0-153e-677dd6a2f30d6916
  namespace: access
spec:
  azureName: cb7c06c7-ec54-5c14-83e8-8abc1ee0b945
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4/resourceGroups/rg-identity
  principalId: 2d1c9af0-153e-4c2a-a6a2-c0bd3b1287ff
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-2d1c9af0-153e-83dee280c1685afb
  namespace: c-m-xxqckcwg-identity
groupPrincipalName: azuread_group://2d1c9af0-153e-4c2a-a6a2-c0bd3b1287ff
projectName: c-m-xxqckcwg:identity
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-2d1c9af0-153e-1bfa804de6ad4b06
  namespace: c-m-mrgwfxmw-identity
groupPrincipalName: azuread_group://2d1c9af0-153e-4c2a-a6a2-c0bd3b1287ff
projectName: c-m-mrgwfxmw:identity
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-2d1c9af0-153e-42d9e8a795d8f1f8
  namespace: c-m-94hfxx2j-identity
groupPrincipalName: azuread_group://2d1c9af0-153e-4c2a-a6a2-c0bd3b1287ff
projectName: c-m-94hfxx2j:identity
roleTemplateName: standard-developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-rg-identity-2d1c9af0-153e-fac2723fc69eb4fc
  namespace: access
spec:
  azureName: fd73a9f4-4c34-5c48-a600-b10d1cd06c1a
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2/resourceGroups/rg-identity
  principalId: 2d1c9af0-153e-4c2a-a6a2-c0bd3b1287ff
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-2d1c9af0-153e-72ba9144070c2a2d
  namespace: c-m-jt4wr7ns-identity
groupPrincipalName: azuread_group://2d1c9af0-153e-4c2a-a6a2-c0bd3b1287ff
projectName: c-m-jt4wr7ns:identity
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-2d1c9af0-153e-0a157091330369a5
  namespace: c-m-xspmk8h5-identity
groupPrincipalName: azuread_group://2d1c9af0-153e-4c2a-a6a2-c0bd3b1287ff
projectName: c-m-xspmk8h5:identity
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-2d1c9af0-153e-4f10644d81fd0fa2
  namespace: c-m-7kdxmvtn-identity
groupPrincipalName: azuread_group://2d1c9af0-153e-4c2a-a6a2-c0bd3b1287ff
projectName: c-m-7kdxmvtn:identity
roleTemplateName: standard-viewer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-rg-identity-2d1c9af0-153e-e2709f724e239356
  namespace: access
spec:
  azureName: 1407d577-0c88-52db-9ca3-0acd36455a8b
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-identity
  principalId: 2d1c9af0-153e-4c2a-a6a2-c0bd3b1287ff
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-68cdf5cc2562083c
  namespace: c-m-jt4wr7ns-identity
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-jt4wr7ns:identity
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-71c48e5f0c890e5d
  namespace: c-m-xspmk8h5-identity
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-xspmk8h5:identity
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-224670e9ef44731e
  namespace: c-m-7kdxmvtn-identity
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-7kdxmvtn:identity
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-a7d4f083a4bb5e97
  namespace: c-m-jt4wr7ns-identity
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-jt4wr7ns:identity
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-2bec925862e4fc88
  namespace: c-m-xspmk8h5-identity
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-xspmk8h5:identity
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-479eed374c0a8409
  namespace: c-m-7kdxmvtn-identity
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-7kdxmvtn:identity
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-3bbbe9ea-a894-7c3d7a09649723b3
  namespace: c-m-ngq2cd9w-inventory
groupPrincipalName: azuread_group://3bbbe9ea-a894-4c89-bb61-867626bb7dbd
projectName: c-m-ngq2cd9w:inventory
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-3bbbe9ea-a894-9ddd16cc212cbc44
  namespace: c-m-fpxcvjcd-inventory
groupPrincipalName: azuread_group://3bbbe9ea-a894-4c89-bb61-867626bb7dbd
projectName: c-m-fpxcvjcd:inventory
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-3bbbe9ea-a894-666c84a64b8936e6
  namespace: c-m-rrdkdwrc-inventory
groupPrincipalName: azuread_group://3bbbe9ea-a894-4c89-bb61-867626bb7dbd
projectName: c-m-rrdkdwrc:inventory
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-dev
  name: b24988ac-rg-inventory-3bbbe9ea-a894-2d71e775a4e13edd
  namespace: access
spec:
  azureName: 4023ccac-7bd8-5030-8ced-e0b1613d713f
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4/resourceGroups/rg-inventory
  principalId: 3bbbe9ea-a894-4c89-bb61-867626bb7dbd
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-3bbbe9ea-a894-cf08d638052d5cba
  namespace: c-m-xxqckcwg-inventory
groupPrincipalName: azuread_group://3bbbe9ea-a894-4c89-bb61-867626bb7dbd
projectName: c-m-xxqckcwg:inventory
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-3bbbe9ea-a894-7bbb7fe800213074
  namespace: c-m-mrgwfxmw-inventory
groupPrincipalName: azuread_group://3bbbe9ea-a894-4c89-bb61-867626bb7dbd
projectName: c-m-mrgwfxmw:inventory
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-3bbbe9ea-a894-12913f817ed27039
  namespace: c-m-94hfxx2j-inventory
groupPrincipalName: azuread_group://3bbbe9ea-a894-4c89-bb61-867626bb7dbd
projectName: c-m-94hfxx2j:inventory
roleTemplateName: standard-developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-rg-inventory-3bbbe9ea-a894-580c3a5e280cacc7
  namespace: access
spec:
  azureName: 442c55e0-e0aa-5091-8fa5-88d2506e34f4
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2/resourceGroups/rg-inventory
  principalId: 3bbbe9ea-a894-4c89-bb61-867626bb7dbd
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-3bbbe9ea-a894-ad7cd0d5f851f133
  namespace: c-m-jt4wr7ns-inventory
groupPrincipalName: azuread_group://3bbbe9ea-a894-4c89-bb61-867626bb7dbd
projectName: c-m-jt4wr7ns:inventory
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-3bbbe9ea-a894-5cced150fb0c2eeb
  namespace: c-m-xspmk8h5-inventory
groupPrincipalName: azuread_group://3bbbe9ea-a894-4c89-bb61-867626bb7dbd
projectName: c-m-xspmk8h5:inventory
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-3bbbe9ea-a894-d14c2c08c008f1b0
  namespace: c-m-7kdxmvtn-inventory
groupPrincipalName: azuread_group://3bbbe9ea-a894-4c89-bb61-867626bb7dbd
projectName: c-m-7kdxmvtn:inventory
roleTemplateName: standard-viewer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-rg-inventory-3bbbe9ea-a894-46abb0f20c23eff4
  namespace: access
spec:
  azureName: 425ff702-5545-5053-b3c8-2bbfb142e382
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-inventory
  principalId: 3bbbe9ea-a894-4c89-bb61-867626bb7dbd
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-5b82b1a295585bae
  namespace: c-m-jt4wr7ns-inventory
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-jt4wr7ns:inventory
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-4fe26f65f9fd5981
  namespace: c-m-xspmk8h5-inventory
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-xspmk8h5:inventory
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-04776f4a38497784
  namespace: c-m-7kdxmvtn-inventory
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-7kdxmvtn:inventory
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-09c0e937041cdf8f
  namespace: c-m-jt4wr7ns-inventory
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-jt4wr7ns:inventory
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-517aa3602224d42d
  namespace: c-m-xspmk8h5-inventory
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-xspmk8h5:inventory
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-937d974b9b5534d0
  namespace: c-m-7kdxmvtn-inventory
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-7kdxmvtn:inventory
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-f3fe39c0-5190-b8e30bd3b568a4ef
  namespace: c-m-ngq2cd9w-loyalty
groupPrincipalName: azuread_group://f3fe39c0-5190-48f5-90fb-bd119c1caaf7
projectName: c-m-ngq2cd9w:loyalty
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-f3fe39c0-5190-25d309426399512f
  namespace: c-m-fpxcvjcd-loyalty
groupPrincipalName: azuread_group://f3fe39c0-5190-48f5-90fb-bd119c1caaf7
projectName: c-m-fpxcvjcd:loyalty
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-f3fe39c0-5190-c6e522983df38fc7
  namespace: c-m-rrdkdwrc-loyalty
groupPrincipalName: azuread_group://f3fe39c0-5190-48f5-90fb-bd119c1caaf7
projectName: c-m-rrdkdwrc:loyalty
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-dev
  name: b24988ac-rg-loyalty-f3fe39c0-5190-a4e5e2fac3a8c177
  namespace: access
spec:
  azureName: 683d7020-f3fc-5bd8-ae55-584f2bee496e
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4/resourceGroups/rg-loyalty
  principalId: f3fe39c0-5190-48f5-90fb-bd119c1caaf7
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-f3fe39c0-5190-6c2abced808db3e2
  namespace: c-m-xxqckcwg-loyalty
groupPrincipalName: azuread_group://f3fe39c0-5190-48f5-90fb-bd119c1caaf7
projectName: c-m-xxqckcwg:loyalty
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-f3fe39c0-5190-4b7986d67ee38601
  namespace: c-m-mrgwfxmw-loyalty
groupPrincipalName: azuread_group://f3fe39c0-5190-48f5-90fb-bd119c1caaf7
projectName: c-m-mrgwfxmw:loyalty
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-f3fe39c0-5190-72891bf3ed872ebc
  namespace: c-m-94hfxx2j-loyalty
groupPrincipalName: azuread_group://f3fe39c0-5190-48f5-90fb-bd119c1caaf7
projectName: c-m-94hfxx2j:loyalty
roleTemplateName: standard-developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-rg-loyalty-f3fe39c0-5190-e27114274d48bc9f
  namespace: access
spec:
  azureName: 1b9610a1-9044-5d2f-a1f1-3d5977046e5c
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2/resourceGroups/rg-loyalty
  principalId: f3fe39c0-5190-48f5-90fb-bd119c1caaf7
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-f3fe39c0-5190-cb05da0a7d691616
  namespace: c-m-jt4wr7ns-loyalty
groupPrincipalName: azuread_group://f3fe39c0-5190-48f5-90fb-bd119c1caaf7
projectName: c-m-jt4wr7ns:loyalty
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-f3fe39c0-5190-11bd57eea1192bb3
  namespace: c-m-xspmk8h5-loyalty
groupPrincipalName: azuread_group://f3fe39c0-5190-48f5-90fb-bd119c1caaf7
projectName: c-m-xspmk8h5:loyalty
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-f3fe39c0-5190-553dd585fab0ceed
  namespace: c-m-7kdxmvtn-loyalty
groupPrincipalName: azuread_group://f3fe39c0-5190-48f5-90fb-bd119c1caaf7
projectName: c-m-7kdxmvtn:loyalty
roleTemplateName: standard-viewer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-rg-loyalty-f3fe39c0-5190-b48ea8950a0bb08c
  namespace: access
spec:
  azureName: e3917e07-9684-50a0-9a31-18056569e22e
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-loyalty
  principalId: f3fe39c0-5190-48f5-90fb-bd119c1caaf7
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-21849d88c3182aef
  namespace: c-m-jt4wr7ns-loyalty
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-jt4wr7ns:loyalty
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-dd6cd86ab45ab561
  namespace: c-m-xspmk8h5-loyalty
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-xspmk8h5:loyalty
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-c4934955e6edf52d
  namespace: c-m-7kdxmvtn-loyalty
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-7kdxmvtn:loyalty
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-1f533ab08f3093d2
  namespace: c-m-jt4wr7ns-loyalty
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-jt4wr7ns:loyalty
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-c73fbca7b5cbddfb
  namespace: c-m-xspmk8h5-loyalty
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-xspmk8h5:loyalty
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-e58a739bfc5f6d42
  namespace: c-m-7kdxmvtn-loyalty
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-7kdxmvtn:loyalty
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-83f73f16-dbf4-2d5037316b43236c
  namespace: c-m-ngq2cd9w-maps
groupPrincipalName: azuread_group://83f73f16-dbf4-48b2-b0c4-312d20203626
projectName: c-m-ngq2cd9w:maps
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-83f73f16-dbf4-03710a243b403f51
  namespace: c-m-fpxcvjcd-maps
groupPrincipalName: azuread_group://83f73f16-dbf4-48b2-b0c4-312d20203626
projectName: c-m-fpxcvjcd:maps
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-83f73f16-dbf4-20e92da78ed6413d
  namespace: c-m-rrdkdwrc-maps
groupPrincipalName: azuread_group://83f73f16-dbf4-48b2-b0c4-312d20203626
projectName: c-m-rrdkdwrc:maps
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-dev
  name: b24988ac-rg-maps-83f73f16-dbf4-70137a465062ffde
  namespace: access
spec:
  azureName: a6d7ae28-a2dc-5bdd-8826-457b14c6ec41
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4/resourceGroups/rg-maps
  principalId: 83f73f16-dbf4-48b2-b0c4-312d20203626
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-83f73f16-dbf4-e1e6f4fab1fe40b8
  namespace: c-m-xxqckcwg-maps
groupPrincipalName: azuread_group://83f73f16-dbf4-48b2-b0c4-312d20203626
projectName: c-m-xxqckcwg:maps
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-83f73f16-dbf4-62828a479bb877ec
  namespace: c-m-mrgwfxmw-maps
groupPrincipalName: azuread_group://83f73f16-dbf4-48b2-b0c4-312d20203626
projectName: c-m-mrgwfxmw:maps
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-83f73f16-dbf4-e298437d60abf5e3
  namespace: c-m-94hfxx2j-maps
groupPrincipalName: azuread_group://83f73f16-dbf4-48b2-b0c4-312d20203626
projectName: c-m-94hfxx2j:maps
roleTemplateName: standard-developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-rg-maps-83f73f16-dbf4-68ca5d1f21e9571b
  namespace: access
spec:
  azureName: 9fd7291c-9c4b-5ce0-9180-a59b64396c58
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2/resourceGroups/rg-maps
  principalId: 83f73f16-dbf4-48b2-b0c4-312d20203626
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-83f73f16-dbf4-957e78c13c99e118
  namespace: c-m-jt4wr7ns-maps
groupPrincipalName: azuread_group://83f73f16-dbf4-48b2-b0c4-312d20203626
projectName: c-m-jt4wr7ns:maps
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-83f73f16-dbf4-6147c7d89091938d
  namespace: c-m-xspmk8h5-maps
groupPrincipalName: azuread_group://83f73f16-dbf4-48b2-b0c4-312d20203626
projectName: c-m-xspmk8h5:maps
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-83f73f16-dbf4-dc46014448c5d83e
  namespace: c-m-7kdxmvtn-maps
groupPrincipalName: azuread_group://83f73f16-dbf4-48b2-b0c4-312d20203626
projectName: c-m-7kdxmvtn:maps
roleTemplateName: standard-viewer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-rg-maps-83f73f16-dbf4-469fabbf3c57bb8c
  namespace: access
spec:
  azureName: 1f4f125c-c87e-5f7d-9ca4-c64450320b43
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-maps
  principalId: 83f73f16-dbf4-48b2-b0c4-312d20203626
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-80abf98d38cb431c
  namespace: c-m-jt4wr7ns-maps
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-jt4wr7ns:maps
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-3ca609ad91bd8222
  namespace: c-m-xspmk8h5-maps
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-xspmk8h5:maps
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-3d96ff30a8b651e8
  namespace: c-m-7kdxmvtn-maps
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-7kdxmvtn:maps
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-99636f7b13fdc9e3
  namespace: c-m-jt4wr7ns-maps
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-jt4wr7ns:maps
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-4373069e005adbf2
  namespace: c-m-xspmk8h5-maps
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-xspmk8h5:maps
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-a912ebc32f65056f
  namespace: c-m-7kdxmvtn-maps
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-7kdxmvtn:maps
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-ad1b72db-a7ab-bb73981f2ac9ad8f
  namespace: c-m-ngq2cd9w-media
groupPrincipalName: azuread_group://ad1b72db-a7ab-41c2-9e1a-8ef4f341e07a
projectName: c-m-ngq2cd9w:media
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-ad1b72db-a7ab-8e05ddbf0003397c
  namespace: c-m-fpxcvjcd-media
groupPrincipalName: azuread_group://ad1b72db-a7ab-41c2-9e1a-8ef4f341e07a
projectName: c-m-fpxcvjcd:media
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-ad1b72db-a7ab-fd36c3715af1b87e
  namespace: c-m-rrdkdwrc-media
groupPrincipalName: azuread_group://ad1b72db-a7ab-41c2-9e1a-8ef4f341e07a
projectName: c-m-rrdkdwrc:media
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-dev
  name: b24988ac-rg-media-ad1b72db-a7ab-f0d6b1a2258cdcda
  namespace: access
spec:
  azureName: 0565218e-9d32-51a4-ac54-ad30919c6fbc
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4/resourceGroups/rg-media
  principalId: ad1b72db-a7ab-41c2-9e1a-8ef4f341e07a
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-ad1b72db-a7ab-dc26ce1b6e943c60
  namespace: c-m-xxqckcwg-media
groupPrincipalName: azuread_group://ad1b72db-a7ab-41c2-9e1a-8ef4f341e07a
projectName: c-m-xxqckcwg:media
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-ad1b72db-a7ab-531838c0d4e82278
  namespace: c-m-mrgwfxmw-media
groupPrincipalName: azuread_group://ad1b72db-a7ab-41c2-9e1a-8ef4f341e07a
projectName: c-m-mrgwfxmw:media
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-ad1b72db-a7ab-27f809743ca8c609
  namespace: c-m-94hfxx2j-media
groupPrincipalName: azuread_group://ad1b72db-a7ab-41c2-9e1a-8ef4f341e07a
projectName: c-m-94hfxx2j:media
roleTemplateName: standard-developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-rg-media-ad1b72db-a7ab-48aba24ca44478bd
  namespace: access
spec:
  azureName: 0de711d4-368b-58db-96ad-47ff2c55950e
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2/resourceGroups/rg-media
  principalId: ad1b72db-a7ab-41c2-9e1a-8ef4f341e07a
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-ad1b72db-a7ab-236864faff3b340e
  namespace: c-m-jt4wr7ns-media
groupPrincipalName: azuread_group://ad1b72db-a7ab-41c2-9e1a-8ef4f341e07a
projectName: c-m-jt4wr7ns:media
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-ad1b72db-a7ab-bf32afb00e6be791
  namespace: c-m-xspmk8h5-media
groupPrincipalName: azuread_group://ad1b72db-a7ab-41c2-9e1a-8ef4f341e07a
projectName: c-m-xspmk8h5:media
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-ad1b72db-a7ab-e6784d2818a052ec
  namespace: c-m-7kdxmvtn-media
groupPrincipalName: azuread_group://ad1b72db-a7ab-41c2-9e1a-8ef4f341e07a
projectName: c-m-7kdxmvtn:media
roleTemplateName: standard-viewer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-rg-media-ad1b72db-a7ab-8f0105b2450d1d4c
  namespace: access
spec:
  azureName: bc03f670-2085-5925-ba44-2691d4535542
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-media
  principalId: ad1b72db-a7ab-41c2-9e1a-8ef4f341e07a
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-e1b6d371f2ef735e
  namespace: c-m-jt4wr7ns-media
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-jt4wr7ns:media
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-c6e6ce27ae983923
  namespace: c-m-xspmk8h5-media
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-xspmk8h5:media
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-3cd6544b8950cecc
  namespace: c-m-7kdxmvtn-media
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-7kdxmvtn:media
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-67addf62a0377017
  namespace: c-m-jt4wr7ns-media
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-jt4wr7ns:media
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-65563cf5a32bad18
  namespace: c-m-xspmk8h5-media
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-xspmk8h5:media
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-c0394e4d7112b093
  namespace: c-m-7kdxmvtn-media
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-7kdxmvtn:media
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-e647cb8f-74e6-cace0e74da095648
  namespace: c-m-ngq2cd9w-messaging
groupPrincipalName: azuread_group://e647cb8f-74e6-4a5d-8dd2-7a65bd628881
projectName: c-m-ngq2cd9w:messaging
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-e647cb8f-74e6-348482518155a1bb
  namespace: c-m-fpxcvjcd-messaging
groupPrincipalName: azuread_group://e647cb8f-74e6-4a5d-8dd2-7a65bd628881
projectName: c-m-fpxcvjcd:messaging
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-e647cb8f-74e6-4a24eb3e7c0086f1
  namespace: c-m-rrdkdwrc-messaging
groupPrincipalName: azuread_group://e647cb8f-74e6-4a5d-8dd2-7a65bd628881
projectName: c-m-rrdkdwrc:messaging
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-dev
  name: b24988ac-rg-messaging-e647cb8f-74e6-829617ba28da40eb
  namespace: access
spec:
  azureName: 60e6ec51-2d57-5036-8014-6f1b5720f23b
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4/resourceGroups/rg-messaging
  principalId: e647cb8f-74e6-4a5d-8dd2-7a65bd628881
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-e647cb8f-74e6-657f1bd7cc1b4ddf
  namespace: c-m-xxqckcwg-messaging
groupPrincipalName: azuread_group://e647cb8f-74e6-4a5d-8dd2-7a65bd628881
projectName: c-m-xxqckcwg:messaging
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-e647cb8f-74e6-25ec68dc49ce30cb
  namespace: c-m-mrgwfxmw-messaging
groupPrincipalName: azuread_group://e647cb8f-74e6-4a5d-8dd2-7a65bd628881
projectName: c-m-mrgwfxmw:messaging
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-e647cb8f-74e6-881f23ee6d30cf6f
  namespace: c-m-94hfxx2j-messaging
groupPrincipalName: azuread_group://e647cb8f-74e6-4a5d-8dd2-7a65bd628881
projectName: c-m-94hfxx2j:messaging
roleTemplateName: standard-developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-rg-messaging-e647cb8f-74e6-63117cc7dec2dd9d
  namespace: access
spec:
  azureName: 30471c06-b5c9-5518-bfb5-60586f2065d9
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2/resourceGroups/rg-messaging
  principalId: e647cb8f-74e6-4a5d-8dd2-7a65bd628881
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-e647cb8f-74e6-3998fee32a8bffb9
  namespace: c-m-jt4wr7ns-messaging
groupPrincipalName: azuread_group://e647cb8f-74e6-4a5d-8dd2-7a65bd628881
projectName: c-m-jt4wr7ns:messaging
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-e647cb8f-74e6-9559551b16164520
  namespace: c-m-xspmk8h5-messaging
groupPrincipalName: azuread_group://e647cb8f-74e6-4a5d-8dd2-7a65bd628881
projectName: c-m-xspmk8h5:messaging
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-e647cb8f-74e6-486d04665a858383
  namespace: c-m-7kdxmvtn-messaging
groupPrincipalName: azuread_group://e647cb8f-74e6-4a5d-8dd2-7a65bd628881
projectName: c-m-7kdxmvtn:messaging
roleTemplateName: standard-viewer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-rg-messaging-e647cb8f-74e6-a30d506d9f2ae871
  namespace: access
spec:
  azureName: a9e7eab2-ba5d-5bd7-b0d8-265115a1310c
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-messaging
  principalId: e647cb8f-74e6-4a5d-8dd2-7a65bd628881
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-bee0cc7a3504d22f
  namespace: c-m-jt4wr7ns-messaging
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-jt4wr7ns:messaging
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-872db70540121f41
  namespace: c-m-xspmk8h5-messaging
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-xspmk8h5:messaging
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-5123fd85aa801e94
  namespace: c-m-7kdxmvtn-messaging
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-7kdxmvtn:messaging
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-5d0500b76b82f4f6
  namespace: c-m-jt4wr7ns-messaging
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-jt4wr7ns:messaging
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-dadbe8d2b644b2a8
  namespace: c-m-xspmk8h5-messaging
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-xspmk8h5:messaging
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-ccca0d0bc57b403d
  namespace: c-m-7kdxmvtn-messaging
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-7kdxmvtn:messaging
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-dfe01893-f3ae-d8dcafe743baab45
  namespace: c-m-ngq2cd9w-mobile
groupPrincipalName: azuread_group://dfe01893-f3ae-40b6-87ac-1491def88334
projectName: c-m-ngq2cd9w:mobile
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-dfe01893-f3ae-2aaf66d1ffa2e435
  namespace: c-m-fpxcvjcd-mobile
groupPrincipalName: azuread_group://dfe01893-f3ae-40b6-87ac-1491def88334
projectName: c-m-fpxcvjcd:mobile
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-dfe01893-f3ae-f6b1367c5724824b
  namespace: c-m-rrdkdwrc-mobile
groupPrincipalName: azuread_group://dfe01893-f3ae-40b6-87ac-1491def88334
projectName: c-m-rrdkdwrc:mobile
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-dev
  name: b24988ac-rg-mobile-dfe01893-f3ae-ab809c284c4325fb
  namespace: access
spec:
  azureName: 00d11970-2349-5672-9218-abbc768794a1
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4/resourceGroups/rg-mobile
  principalId: dfe01893-f3ae-40b6-87ac-1491def88334
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-dfe01893-f3ae-735c2f7f26b328a6
  namespace: c-m-xxqckcwg-mobile
groupPrincipalName: azuread_group://dfe01893-f3ae-40b6-87ac-1491def88334
projectName: c-m-xxqckcwg:mobile
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-dfe01893-f3ae-f5f4e5ff3206412a
  namespace: c-m-mrgwfxmw-mobile
groupPrincipalName: azuread_group://dfe01893-f3ae-40b6-87ac-1491def88334
projectName: c-m-mrgwfxmw:mobile
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-dfe01893-f3ae-bd23bafbe2dedb8b
  namespace: c-m-94hfxx2j-mobile
groupPrincipalName: azuread_group://dfe01893-f3ae-40b6-87ac-1491def88334
projectName: c-m-94hfxx2j:mobile
roleTemplateName: standard-developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-rg-mobile-dfe01893-f3ae-5b03376e7efa47b2
  namespace: access
spec:
  azureName: 5ce3cda4-1e5d-588a-9167-0c9beb6d5de1
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2/resourceGroups/rg-mobile
  principalId: dfe01893-f3ae-40b6-87ac-1491def88334
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-dfe01893-f3ae-ab54fc1b34322e49
  namespace: c-m-jt4wr7ns-mobile
groupPrincipalName: azuread_group://dfe01893-f3ae-40b6-87ac-1491def88334
projectName: c-m-jt4wr7ns:mobile
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-dfe01893-f3ae-f77723734ee14768
  namespace: c-m-xspmk8h5-mobile
groupPrincipalName: azuread_group://dfe01893-f3ae-40b6-87ac-1491def88334
projectName: c-m-xspmk8h5:mobile
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-dfe01893-f3ae-adca8070559f1b9c
  namespace: c-m-7kdxmvtn-mobile
groupPrincipalName: azuread_group://dfe01893-f3ae-40b6-87ac-1491def88334
projectName: c-m-7kdxmvtn:mobile
roleTemplateName: standard-viewer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-rg-mobile-dfe01893-f3ae-c1db77bdaee756c3
  namespace: access
spec:
  azureName: 8d4fe77d-0f13-5196-9c74-0f0d83721dee
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-mobile
  principalId: dfe01893-f3ae-40b6-87ac-1491def88334
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-1bacc340def309bd
  namespace: c-m-jt4wr7ns-mobile
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-jt4wr7ns:mobile
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-a3c1adbb2ade7f6a
  namespace: c-m-xspmk8h5-mobile
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-xspmk8h5:mobile
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-1cf7ebed2cea5425
  namespace: c-m-7kdxmvtn-mobile
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-7kdxmvtn:mobile
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-1da1ef0ccac25a2f
  namespace: c-m-jt4wr7ns-mobile
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-jt4wr7ns:mobile
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-72fd8a5305f82670
  namespace: c-m-xspmk8h5-mobile
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-xspmk8h5:mobile
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-ff058c4c565eae3e
  namespace: c-m-7kdxmvtn-mobile
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-7kdxmvtn:mobile
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-6472f1a3-8f2c-b7629a52baed7686
  namespace: c-m-ngq2cd9w-onboarding
groupPrincipalName: azuread_group://6472f1a3-8f2c-4ec8-8c41-69a3ae3a2b7f
projectName: c-m-ngq2cd9w:onboarding
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-6472f1a3-8f2c-ad40fcc0fb1e8507
  namespace: c-m-fpxcvjcd-onboarding
groupPrincipalName: azuread_group://6472f1a3-8f2c-4ec8-8c41-69a3ae3a2b7f
projectName: c-m-fpxcvjcd:onboarding
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-6472f1a3-8f2c-57b1893e6eddf993
  namespace: c-m-rrdkdwrc-onboarding
groupPrincipalName: azuread_group://6472f1a3-8f2c-4ec8-8c41-69a3ae3a2b7f
projectName: c-m-rrdkdwrc:onboarding
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-dev
  name: b24988ac-rg-onboarding-6472f1a3-8f2c-4517955294b0ecce
  namespace: access
spec:
  azureName: 1a67f0e6-fa96-5e17-8aae-2d245d2c90ff
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4/resourceGroups/rg-onboarding
  principalId: 6472f1a3-8f2c-4ec8-8c41-69a3ae3a2b7f
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-6472f1a3-8f2c-749163cf2b84c883
  namespace: c-m-xxqckcwg-onboarding
groupPrincipalName: azuread_group://6472f1a3-8f2c-4ec8-8c41-69a3ae3a2b7f
projectName: c-m-xxqckcwg:onboarding
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-6472f1a3-8f2c-40087045d9a720f4
  namespace: c-m-mrgwfxmw-onboarding
groupPrincipalName: azuread_group://6472f1a3-8f2c-4ec8-8c41-69a3ae3a2b7f
projectName: c-m-mrgwfxmw:onboarding
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-6472f1a3-8f2c-d34f3bb4574a1458
  namespace: c-m-94hfxx2j-onboarding
groupPrincipalName: azuread_group://6472f1a3-8f2c-4ec8-8c41-69a3ae3a2b7f
projectName: c-m-94hfxx2j:onboarding
roleTemplateName: standard-developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-rg-onboarding-6472f1a3-8f2c-9efbf05ee719f80b
  namespace: access
spec:
  azureName: 20ea4ab1-0e59-512f-a7e9-a166a741e75e
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2/resourceGroups/rg-onboarding
  principalId: 6472f1a3-8f2c-4ec8-8c41-69a3ae3a2b7f
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-6472f1a3-8f2c-615b5fc1801b3ea8
  namespace: c-m-jt4wr7ns-onboarding
groupPrincipalName: azuread_group://6472f1a3-8f2c-4ec8-8c41-69a3ae3a2b7f
projectName: c-m-jt4wr7ns:onboarding
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-6472f1a3-8f2c-ae5a0eb379d19714
  namespace: c-m-xspmk8h5-onboarding
groupPrincipalName: azuread_group://6472f1a3-8f2c-4ec8-8c41-69a3ae3a2b7f
projectName: c-m-xspmk8h5:onboarding
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-6472f1a3-8f2c-13ec462a0e62ecaa
  namespace: c-m-7kdxmvtn-onboarding
groupPrincipalName: azuread_group://6472f1a3-8f2c-4ec8-8c41-69a3ae3a2b7f
projectName: c-m-7kdxmvtn:onboarding
roleTemplateName: standard-viewer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-rg-onboarding-6472f1a3-8f2c-1297c996b0120663
  namespace: access
spec:
  azureName: 96105755-533c-5ec1-ab02-c8aac2b79723
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-onboarding
  principalId: 6472f1a3-8f2c-4ec8-8c41-69a3ae3a2b7f
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-5a5940eb6936833e
  namespace: c-m-jt4wr7ns-onboarding
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-jt4wr7ns:onboarding
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-b0fe438c584db783
  namespace: c-m-xspmk8h5-onboarding
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-xspmk8h5:onboarding
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-7bc97fae161d20b0
  namespace: c-m-7kdxmvtn-onboarding
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-7kdxmvtn:onboarding
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-4a737e4a2e541750
  namespace: c-m-jt4wr7ns-onboarding
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-jt4wr7ns:onboarding
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-29d96c19eb22c917
  namespace: c-m-xspmk8h5-onboarding
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-xspmk8h5:onboarding
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-850d69682a16eda9
  namespace: c-m-7kdxmvtn-onboarding
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-7kdxmvtn:onboarding
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-1a81682c-64e5-4eeebd51f629d5ee
  namespace: c-m-ngq2cd9w-orders
groupPrincipalName: azuread_group://1a81682c-64e5-4cad-a623-7a0465e7e423
projectName: c-m-ngq2cd9w:orders
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-1a81682c-64e5-990801325603e731
  namespace: c-m-fpxcvjcd-orders
groupPrincipalName: azuread_group://1a81682c-64e5-4cad-a623-7a0465e7e423
projectName: c-m-fpxcvjcd:orders
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-1a81682c-64e5-0b1f696c3052e13c
  namespace: c-m-rrdkdwrc-orders
groupPrincipalName: azuread_group://1a81682c-64e5-4cad-a623-7a0465e7e423
projectName: c-m-rrdkdwrc:orders
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-dev
  name: b24988ac-rg-orders-1a81682c-64e5-fd17b946353390a3
  namespace: access
spec:
  azureName: 6912f43e-470f-530c-aa23-792d53433dc4
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4/resourceGroups/rg-orders
  principalId: 1a81682c-64e5-4cad-a623-7a0465e7e423
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/expires: "2035-03-31"
    cdk8s-rbac/reason: Helps with the move to the new warehouse.
  name: investigator-774b15d7-fa52-842ee4c29809bb18
  namespace: c-m-xxqckcwg-orders
groupPrincipalName: azuread_group://774b15d7-fa52-4ba3-be3b-fada7cf20724
projectName: c-m-xxqckcwg:orders
roleTemplateName: investigator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-1a81682c-64e5-61d03e68ee22f449
  namespace: c-m-xxqckcwg-orders
groupPrincipalName: azuread_group://1a81682c-64e5-4cad-a623-7a0465e7e423
projectName: c-m-xxqckcwg:orders
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-1a81682c-64e5-4769b94bebf976e1
  namespace: c-m-mrgwfxmw-orders
groupPrincipalName: azuread_group://1a81682c-64e5-4cad-a623-7a0465e7e423
projectName: c-m-mrgwfxmw:orders
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-1a81682c-64e5-f0dca1e224a3d2da
  namespace: c-m-94hfxx2j-orders
groupPrincipalName: azuread_group://1a81682c-64e5-4cad-a623-7a0465e7e423
projectName: c-m-94hfxx2j:orders
roleTemplateName: standard-developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-rg-orders-1a81682c-64e5-38edd287b392136e
  namespace: access
spec:
  azureName: f81cf1db-031c-59a6-a04c-c0232a92d2a0
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2/resourceGroups/rg-orders
  principalId: 1a81682c-64e5-4cad-a623-7a0465e7e423
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-1a81682c-64e5-abcfabed25735d71
  namespace: c-m-jt4wr7ns-orders
groupPrincipalName: azuread_group://1a81682c-64e5-4cad-a623-7a0465e7e423
projectName: c-m-jt4wr7ns:orders
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-1a81682c-64e5-bda28f034b0d418f
  namespace: c-m-xspmk8h5-orders
groupPrincipalName: azuread_group://1a81682c-64e5-4cad-a623-7a0465e7e423
projectName: c-m-xspmk8h5:orders
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-1a81682c-64e5-6ccc853322186dc5
  namespace: c-m-7kdxmvtn-orders
groupPrincipalName: azuread_group://1a81682c-64e5-4cad-a623-7a0465e7e423
projectName: c-m-7kdxmvtn:orders
roleTemplateName: standard-viewer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-rg-orders-1a81682c-64e5-b7a6dc7df01f5efb
  namespace: access
spec:
  azureName: 9eb7934f-700d-5d9b-b15d-c7416445cea4
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-orders
  principalId: 1a81682c-64e5-4cad-a623-7a0465e7e423
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-c3088cf55e9caafc
  namespace: c-m-jt4wr7ns-orders
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-jt4wr7ns:orders
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-a51e558973d14a71
  namespace: c-m-xspmk8h5-orders
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-xspmk8h5:orders
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-c1622f1051c7cd29
  namespace: c-m-7kdxmvtn-orders
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-7kdxmvtn:orders
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-05f40eed7cdb9a17
  namespace: c-m-jt4wr7ns-orders
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-jt4wr7ns:orders
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-653a4749916e39a8
  namespace: c-m-xspmk8h5-orders
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-xspmk8h5:orders
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-76ad02467ba386f5
  namespace: c-m-7kdxmvtn-orders
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-7kdxmvtn:orders
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: r-2a2b9908-rg-orders-0f88080b-10a3-7780ddd1d636cd55
  namespace: access
spec:
  azureName: a1a26421-5b2c-5703-95e1-ae444240588a
  condition: "!(ActionMatches{'Microsoft.Storage/storageAccounts/blobServices/containers/blobs/read'}) OR @Resource[Microsoft.Storage/storageAccounts/blobServices/containers:name] StringEquals 'exports'"
  conditionVersion: "2.0"
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-orders
  principalId: 0f88080b-10a3-46b2-aa05-e11ab2715945
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/2a2b9908-6ea1-4ae2-8e65-a410df84e7d1
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-0fef7928-6683-d68bed5f4d23b5cd
  namespace: c-m-ngq2cd9w-partners
groupPrincipalName: azuread_group://0fef7928-6683-4886-a260-cd0b7b45145c
projectName: c-m-ngq2cd9w:partners
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-0fef7928-6683-51764a2cdd352246
  namespace: c-m-fpxcvjcd-partners
groupPrincipalName: azuread_group://0fef7928-6683-4886-a260-cd0b7b45145c
projectName: c-m-fpxcvjcd:partners
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-0fef7928-6683-514741c5602cf00b
  namespace: c-m-rrdkdwrc-partners
groupPrincipalName: azuread_group://0fef7928-6683-4886-a260-cd0b7b45145c
projectName: c-m-rrdkdwrc:partners
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-dev
  name: b24988ac-rg-partners-0fef7928-6683-f92a66de0bad1fb7
  namespace: access
spec:
  azureName: 57b33969-b391-5b89-b39d-4c3d9f863e6a
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4/resourceGroups/rg-partners
  principalId: 0fef7928-6683-4886-a260-cd0b7b45145c
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-0fef7928-6683-5ca3d7a0ce9cfabf
  namespace: c-m-xxqckcwg-partners
groupPrincipalName: azuread_group://0fef7928-6683-4886-a260-cd0b7b45145c
projectName: c-m-xxqckcwg:partners
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-0fef7928-6683-40aee3c603012f88
  namespace: c-m-mrgwfxmw-partners
groupPrincipalName: azuread_group://0fef7928-6683-4886-a260-cd0b7b45145c
projectName: c-m-mrgwfxmw:partners
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-0fef7928-6683-85c72a0e477452d6
  namespace: c-m-94hfxx2j-partners
groupPrincipalName: azuread_group://0fef7928-6683-4886-a260-cd0b7b45145c
projectName: c-m-94hfxx2j:partners
roleTemplateName: standard-developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-rg-partners-0fef7928-6683-c31973684bea55b0
  namespace: access
spec:
  azureName: e22d7eb8-dca8-578c-b15d-f6a39299833e
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2/resourceGroups/rg-partners
  principalId: 0fef7928-6683-4886-a260-cd0b7b45145c
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-0fef7928-6683-67e3504d5e6ff2f8
  namespace: c-m-jt4wr7ns-partners
groupPrincipalName: azuread_group://0fef7928-6683-4886-a260-cd0b7b45145c
projectName: c-m-jt4wr7ns:partners
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-0fef7928-6683-51c3e0aa61b70697
  namespace: c-m-xspmk8h5-partners
groupPrincipalName: azuread_group://0fef7928-6683-4886-a260-cd0b7b45145c
projectName: c-m-xspmk8h5:partners
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-0fef7928-6683-6043c3da74bcb5c6
  namespace: c-m-7kdxmvtn-partners
groupPrincipalName: azuread_group://0fef7928-6683-4886-a260-cd0b7b45145c
projectName: c-m-7kdxmvtn:partners
roleTemplateName: standard-viewer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-rg-partners-0fef7928-6683-a9f81d2c7c1ce6f4
  namespace: access
spec:
  azureName: 3403c2b9-c5b6-5317-9d28-de69af56c863
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-partners
  principalId: 0fef7928-6683-4886-a260-cd0b7b45145c
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-f5c581ea9f1ba8f9
  namespace: c-m-jt4wr7ns-partners
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-jt4wr7ns:partners
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-6b7b7a6b2ac5e93d
  namespace: c-m-xspmk8h5-partners
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-xspmk8h5:partners
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-8f3c19b6a7286fe1
  namespace: c-m-7kdxmvtn-partners
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-7kdxmvtn:partners
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-4401775740b6f898
  namespace: c-m-jt4wr7ns-partners
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-jt4wr7ns:partners
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-e526503a2bab830a
  namespace: c-m-xspmk8h5-partners
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-xspmk8h5:partners
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-cdce9f57e58e0c0c
  namespace: c-m-7kdxmvtn-partners
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-7kdxmvtn:partners
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-000f49c8-1a35-c598428ff757f603
  namespace: c-m-ngq2cd9w-pricing
groupPrincipalName: azuread_group://000f49c8-1a35-4ca0-8d75-985d99c94309
projectName: c-m-ngq2cd9w:pricing
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-000f49c8-1a35-b0d39bdbee2bb458
  namespace: c-m-fpxcvjcd-pricing
groupPrincipalName: azuread_group://000f49c8-1a35-4ca0-8d75-985d99c94309
projectName: c-m-fpxcvjcd:pricing
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-000f49c8-1a35-a38ef367707143df
  namespace: c-m-rrdkdwrc-pricing
groupPrincipalName: azuread_group://000f49c8-1a35-4ca0-8d75-985d99c94309
projectName: c-m-rrdkdwrc:pricing
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-dev
  name: b24988ac-rg-pricing-000f49c8-1a35-f9d0f74e7ac002b9
  namespace: access
spec:
  azureName: 14f73ea9-cfe2-5189-b638-491bf0177456
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4/resourceGroups/rg-pricing
  principalId: 000f49c8-1a35-4ca0-8d75-985d99c94309
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-000f49c8-1a35-36cac376bab724d7
  namespace: c-m-xxqckcwg-pricing
groupPrincipalName: azuread_group://000f49c8-1a35-4ca0-8d75-985d99c94309
projectName: c-m-xxqckcwg:pricing
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-000f49c8-1a35-d380871ef74be41c
  namespace: c-m-mrgwfxmw-pricing
groupPrincipalName: azuread_group://000f49c8-1a35-4ca0-8d75-985d99c94309
projectName: c-m-mrgwfxmw:pricing
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-000f49c8-1a35-ade50bcb4ced6a36
  namespace: c-m-94hfxx2j-pricing
groupPrincipalName: azuread_group://000f49c8-1a35-4ca0-8d75-985d99c94309
projectName: c-m-94hfxx2j:pricing
roleTemplateName: standard-developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-rg-pricing-000f49c8-1a35-93dfedbd10af2cdc
  namespace: access
spec:
  azureName: 76da926f-24af-5df8-825e-3e4eb2c359df
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2/resourceGroups/rg-pricing
  principalId: 000f49c8-1a35-4ca0-8d75-985d99c94309
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-000f49c8-1a35-98bca2f4770b8f36
  namespace: c-m-jt4wr7ns-pricing
groupPrincipalName: azuread_group://000f49c8-1a35-4ca0-8d75-985d99c94309
projectName: c-m-jt4wr7ns:pricing
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-000f49c8-1a35-5441b94f80c63393
  namespace: c-m-xspmk8h5-pricing
groupPrincipalName: azuread_group://000f49c8-1a35-4ca0-8d75-985d99c94309
projectName: c-m-xspmk8h5:pricing
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-000f49c8-1a35-fa528a6b62b21d57
  namespace: c-m-7kdxmvtn-pricing
groupPrincipalName: azuread_group://000f49c8-1a35-4ca0-8d75-985d99c94309
projectName: c-m-7kdxmvtn:pricing
roleTemplateName: standard-viewer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-rg-pricing-000f49c8-1a35-bbf84f7f1c147bfd
  namespace: access
spec:
  azureName: a9c4be63-5407-5c8d-b7af-c935ffc787cd
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-pricing
  principalId: 000f49c8-1a35-4ca0-8d75-985d99c94309
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-facf947abdf818a4
  namespace: c-m-jt4wr7ns-pricing
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-jt4wr7ns:pricing
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-ca0d38efd289d641
  namespace: c-m-xspmk8h5-pricing
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-xspmk8h5:pricing
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-0a692440986c7c87
  namespace: c-m-7kdxmvtn-pricing
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-7kdxmvtn:pricing
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-6301b3386e782cf4
  namespace: c-m-jt4wr7ns-pricing
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-jt4wr7ns:pricing
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-052b3f802d602b59
  namespace: c-m-xspmk8h5-pricing
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-xspmk8h5:pricing
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-5baa53f2bbdee42d
  namespace: c-m-7kdxmvtn-pricing
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-7kdxmvtn:pricing
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-19f9919c-895f-9847ee263a60ff14
  namespace: c-m-ngq2cd9w-promotions
groupPrincipalName: azuread_group://19f9919c-895f-47b3-a6b9-4c7f9118bb16
projectName: c-m-ngq2cd9w:promotions
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-19f9919c-895f-d3a1352ae65d2bee
  namespace: c-m-fpxcvjcd-promotions
groupPrincipalName: azuread_group://19f9919c-895f-47b3-a6b9-4c7f9118bb16
projectName: c-m-fpxcvjcd:promotions
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-19f9919c-895f-2769422a02bf87bd
  namespace: c-m-rrdkdwrc-promotions
groupPrincipalName: azuread_group://19f9919c-895f-47b3-a6b9-4c7f9118bb16
projectName: c-m-rrdkdwrc:promotions
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-dev
  name: b24988ac-rg-promotions-19f9919c-895f-aa0ef48459ddd8a7
  namespace: access
spec:
  azureName: b501c6ea-735f-55d7-b5ad-d4ff2b886014
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4/resourceGroups/rg-promotions
  principalId: 19f9919c-895f-47b3-a6b9-4c7f9118bb16
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-19f9919c-895f-0cb04a2356c9b1e1
  namespace: c-m-xxqckcwg-promotions
groupPrincipalName: azuread_group://19f9919c-895f-47b3-a6b9-4c7f9118bb16
projectName: c-m-xxqckcwg:promotions
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-19f9919c-895f-4006db8ebd28e373
  namespace: c-m-mrgwfxmw-promotions
groupPrincipalName: azuread_group://19f9919c-895f-47b3-a6b9-4c7f9118bb16
projectName: c-m-mrgwfxmw:promotions
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-19f9919c-895f-1cdd9339f798e251
  namespace: c-m-94hfxx2j-promotions
groupPrincipalName: azuread_group://19f9919c-895f-47b3-a6b9-4c7f9118bb16
projectName: c-m-94hfxx2j:promotions
roleTemplateName: standard-developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-rg-promotions-19f9919c-895f-6ea09523e74ac31f
  namespace: access
spec:
  azureName: 4195a48d-0e9c-5107-b7e3-9ad6ae3608df
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2/resourceGroups/rg-promotions
  principalId: 19f9919c-895f-47b3-a6b9-4c7f9118bb16
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-19f9919c-895f-a0c8ae060bce809f
  namespace: c-m-jt4wr7ns-promotions
groupPrincipalName: azuread_group://19f9919c-895f-47b3-a6b9-4c7f9118bb16
projectName: c-m-jt4wr7ns:promotions
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-19f9919c-895f-11f95a5aef599354
  namespace: c-m-xspmk8h5-promotions
groupPrincipalName: azuread_group://19f9919c-895f-47b3-a6b9-4c7f9118bb16
projectName: c-m-xspmk8h5:promotions
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-19f9919c-895f-0974c02057399571
  namespace: c-m-7kdxmvtn-promotions
groupPrincipalName: azuread_group://19f9919c-895f-47b3-a6b9-4c7f9118bb16
projectName: c-m-7kdxmvtn:promotions
roleTemplateName: standard-viewer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-rg-promotions-19f9919c-895f-bb20d2910d958eb8
  namespace: access
spec:
  azureName: 3623518d-0a6c-52cb-9e7a-0d96862c3f1a
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-promotions
  principalId: 19f9919c-895f-47b3-a6b9-4c7f9118bb16
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-20288810de408fee
  namespace: c-m-jt4wr7ns-promotions
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-jt4wr7ns:promotions
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-6313568f33e36c18
  namespace: c-m-xspmk8h5-promotions
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-xspmk8h5:promotions
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-b5b1f1d940bfc81c
  namespace: c-m-7kdxmvtn-promotions
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-7kdxmvtn:promotions
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-587fb5f405f18674
  namespace: c-m-jt4wr7ns-promotions
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-jt4wr7ns:promotions
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-e9f45558e85fb863
  namespace: c-m-xspmk8h5-promotions
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-xspmk8h5:promotions
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-bf64707a02645b44
  namespace: c-m-7kdxmvtn-promotions
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-7kdxmvtn:promotions
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-068739fa-9d1d-441989b76d439aad
  namespace: c-m-ngq2cd9w-recommendations
groupPrincipalName: azuread_group://068739fa-9d1d-42a0-9d15-8a2ff2ee4e45
projectName: c-m-ngq2cd9w:recommendations
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-068739fa-9d1d-e3d18813bd7fb41a
  namespace: c-m-fpxcvjcd-recommendations
groupPrincipalName: azuread_group://068739fa-9d1d-42a0-9d15-8a2ff2ee4e45
projectName: c-m-fpxcvjcd:recommendations
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-068739fa-9d1d-ea9c31bd9db31bcb
  namespace: c-m-rrdkdwrc-recommendations
groupPrincipalName: azuread_group://068739fa-9d1d-42a0-9d15-8a2ff2ee4e45
projectName: c-m-rrdkdwrc:recommendations
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-dev
  name: b24988ac-rg-recommendations-068739fa-9d1d-5b8614975798723a
  namespace: access
spec:
  azureName: d1d63fc6-e8af-5e82-b895-156120eded6c
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4/resourceGroups/rg-recommendations
  principalId: 068739fa-9d1d-42a0-9d15-8a2ff2ee4e45
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-068739fa-9d1d-e02622464c143968
  namespace: c-m-xxqckcwg-recommendations
groupPrincipalName: azuread_group://068739fa-9d1d-42a0-9d15-8a2ff2ee4e45
projectName: c-m-xxqckcwg:recommendations
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-068739fa-9d1d-3cecb2ea7edcd4e7
  namespace: c-m-mrgwfxmw-recommendations
groupPrincipalName: azuread_group://068739fa-9d1d-42a0-9d15-8a2ff2ee4e45
projectName: c-m-mrgwfxmw:recommendations
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-068739fa-9d1d-c18dd06c7b5b4d67
  namespace: c-m-94hfxx2j-recommendations
groupPrincipalName: azuread_group://068739fa-9d1d-42a0-9d15-8a2ff2ee4e45
projectName: c-m-94hfxx2j:recommendations
roleTemplateName: standard-developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-rg-recommendations-068739fa-9d1d-7cb18a18dd181511
  namespace: access
spec:
  azureName: 8e55b90b-2361-5e17-b20f-42dd19ddda38
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2/resourceGroups/rg-recommendations
  principalId: 068739fa-9d1d-42a0-9d15-8a2ff2ee4e45
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-068739fa-9d1d-780ad2625408cbb1
  namespace: c-m-jt4wr7ns-recommendations
groupPrincipalName: azuread_group://068739fa-9d1d-42a0-9d15-8a2ff2ee4e45
projectName: c-m-jt4wr7ns:recommendations
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-068739fa-9d1d-3121bacd66e67884
  namespace: c-m-xspmk8h5-recommendations
groupPrincipalName: azuread_group://068739fa-9d1d-42a0-9d15-8a2ff2ee4e45
projectName: c-m-xspmk8h5:recommendations
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-068739fa-9d1d-5ced68d51559e096
  namespace: c-m-7kdxmvtn-recommendations
groupPrincipalName: azuread_group://068739fa-9d1d-42a0-9d15-8a2ff2ee4e45
projectName: c-m-7kdxmvtn:recommendations
roleTemplateName: standard-viewer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-rg-recommendations-068739fa-9d1d-ae813bed04d97766
  namespace: access
spec:
  azureName: f733d528-69b8-5351-9cea-10cf245a5dd3
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-recommendations
  principalId: 068739fa-9d1d-42a0-9d15-8a2ff2ee4e45
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-963161db296222a0
  namespace: c-m-jt4wr7ns-recommendations
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-jt4wr7ns:recommendations
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-0784b5a1fba06716
  namespace: c-m-xspmk8h5-recommendations
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-xspmk8h5:recommendations
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-39d1521256a77889
  namespace: c-m-7kdxmvtn-recommendations
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-7kdxmvtn:recommendations
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-76df9166c14a895a
  namespace: c-m-jt4wr7ns-recommendations
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-jt4wr7ns:recommendations
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-28a30e1137095491
  namespace: c-m-xspmk8h5-recommendations
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-xspmk8h5:recommendations
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-564a7ca98a69a6d6
  namespace: c-m-7kdxmvtn-recommendations
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-7kdxmvtn:recommendations
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-9d33a01c-353c-d30b0bd1fd1498a9
  namespace: c-m-ngq2cd9w-reporting
groupPrincipalName: azuread_group://9d33a01c-353c-431c-9fd4-3f371200339d
projectName: c-m-ngq2cd9w:reporting
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-9d33a01c-353c-88b7394427dc6c90
  namespace: c-m-fpxcvjcd-reporting
groupPrincipalName: azuread_group://9d33a01c-353c-431c-9fd4-3f371200339d
projectName: c-m-fpxcvjcd:reporting
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-9d33a01c-353c-a9b4b5d4ee3c6441
  namespace: c-m-rrdkdwrc-reporting
groupPrincipalName: azuread_group://9d33a01c-353c-431c-9fd4-3f371200339d
projectName: c-m-rrdkdwrc:reporting
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-dev
  name: b24988ac-rg-reporting-9d33a01c-353c-597418847f3f253a
  namespace: access
spec:
  azureName: e9a71795-7311-59d0-9b48-71058607d098
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4/resourceGroups/rg-reporting
  principalId: 9d33a01c-353c-431c-9fd4-3f371200339d
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-9d33a01c-353c-c977e5453e138b82
  namespace: c-m-xxqckcwg-reporting
groupPrincipalName: azuread_group://9d33a01c-353c-431c-9fd4-3f371200339d
projectName: c-m-xxqckcwg:reporting
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-9d33a01c-353c-22edbfe7049db929
  namespace: c-m-mrgwfxmw-reporting
groupPrincipalName: azuread_group://9d33a01c-353c-431c-9fd4-3f371200339d
projectName: c-m-mrgwfxmw:reporting
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-9d33a01c-353c-8c8318a173350d45
  namespace: c-m-94hfxx2j-reporting
groupPrincipalName: azuread_group://9d33a01c-353c-431c-9fd4-3f371200339d
projectName: c-m-94hfxx2j:reporting
roleTemplateName: standard-developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-rg-reporting-9d33a01c-353c-e7d9e9b87736196d
  namespace: access
spec:
  azureName: 9b0bccd9-cd3e-5f2e-953a-5a98ff9be6d0
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2/resourceGroups/rg-reporting
  principalId: 9d33a01c-353c-431c-9fd4-3f371200339d
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-9d33a01c-353c-8731dbe0fcfd399a
  namespace: c-m-jt4wr7ns-reporting
groupPrincipalName: azuread_group://9d33a01c-353c-431c-9fd4-3f371200339d
projectName: c-m-jt4wr7ns:reporting
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-9d33a01c-353c-fbf3c770a0b561f0
  namespace: c-m-xspmk8h5-reporting
groupPrincipalName: azuread_group://9d33a01c-353c-431c-9fd4-3f371200339d
projectName: c-m-xspmk8h5:reporting
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-9d33a01c-353c-86ec08c8715941f5
  namespace: c-m-7kdxmvtn-reporting
groupPrincipalName: azuread_group://9d33a01c-353c-431c-9fd4-3f371200339d
projectName: c-m-7kdxmvtn:reporting
roleTemplateName: standard-viewer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-rg-reporting-9d33a01c-353c-a0ba4eb0e3c09e11
  namespace: access
spec:
  azureName: c7df6b7e-4e6a-507b-9ef9-fd2fe2815fd7
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-reporting
  principalId: 9d33a01c-353c-431c-9fd4-3f371200339d
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-f70875c23fadec32
  namespace: c-m-jt4wr7ns-reporting
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-jt4wr7ns:reporting
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-ea6f41b5d5e1d4a6
  namespace: c-m-xspmk8h5-reporting
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-xspmk8h5:reporting
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-2f36c63c337a27d0
  namespace: c-m-7kdxmvtn-reporting
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-7kdxmvtn:reporting
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-20b6f23423991e37
  namespace: c-m-jt4wr7ns-reporting
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-jt4wr7ns:reporting
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-e3d463d7b02a3097
  namespace: c-m-xspmk8h5-reporting
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-xspmk8h5:reporting
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-664167b393493c59
  namespace: c-m-7kdxmvtn-reporting
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-7kdxmvtn:reporting
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-4093f6de-a268-9e48cacc1249963b
  namespace: c-m-ngq2cd9w-returns
groupPrincipalName: azuread_group://4093f6de-a268-4a87-a607-679d6050914a
projectName: c-m-ngq2cd9w:returns
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-4093f6de-a268-55a88c8804792417
  namespace: c-m-fpxcvjcd-returns
groupPrincipalName: azuread_group://4093f6de-a268-4a87-a607-679d6050914a
projectName: c-m-fpxcvjcd:returns
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-4093f6de-a268-6d75d6e2d0aebbd6
  namespace: c-m-rrdkdwrc-returns
groupPrincipalName: azuread_group://4093f6de-a268-4a87-a607-679d6050914a
projectName: c-m-rrdkdwrc:returns
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-dev
  name: b24988ac-rg-returns-4093f6de-a268-8104828234d290c3
  namespace: access
spec:
  azureName: b0f4a488-d8cf-5c72-ae65-58db5f73fa25
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4/resourceGroups/rg-returns
  principalId: 4093f6de-a268-4a87-a607-679d6050914a
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-4093f6de-a268-8af2c2313d66cff9
  namespace: c-m-xxqckcwg-returns
groupPrincipalName: azuread_group://4093f6de-a268-4a87-a607-679d6050914a
projectName: c-m-xxqckcwg:returns
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-4093f6de-a268-fc17930fa3effaa2
  namespace: c-m-mrgwfxmw-returns
groupPrincipalName: azuread_group://4093f6de-a268-4a87-a607-679d6050914a
projectName: c-m-mrgwfxmw:returns
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-4093f6de-a268-bee647da9ab1498b
  namespace: c-m-94hfxx2j-returns
groupPrincipalName: azuread_group://4093f6de-a268-4a87-a607-679d6050914a
projectName: c-m-94hfxx2j:returns
roleTemplateName: standard-developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-rg-returns-4093f6de-a268-6885135eff4c8239
  namespace: access
spec:
  azureName: 485f8d35-f950-52a6-8491-9c3a4c1139b9
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2/resourceGroups/rg-returns
  principalId: 4093f6de-a268-4a87-a607-679d6050914a
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-4093f6de-a268-5962ca23cb110f80
  namespace: c-m-jt4wr7ns-returns
groupPrincipalName: azuread_group://4093f6de-a268-4a87-a607-679d6050914a
projectName: c-m-jt4wr7ns:returns
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-4093f6de-a268-6d3f89fe0475a387
  namespace: c-m-xspmk8h5-returns
groupPrincipalName: azuread_group://4093f6de-a268-4a87-a607-679d6050914a
projectName: c-m-xspmk8h5:returns
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-4093f6de-a268-707900df9bde9214
  namespace: c-m-7kdxmvtn-returns
groupPrincipalName: azuread_group://4093f6de-a268-4a87-a607-679d6050914a
projectName: c-m-7kdxmvtn:returns
roleTemplateName: standard-viewer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-rg-returns-4093f6de-a268-3ca8c0af471110cd
  namespace: access
spec:
  azureName: a52142e0-591e-5f15-8215-3b5f8a5ebd90
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-returns
  principalId: 4093f6de-a268-4a87-a607-679d6050914a
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-2b3eefedf131c5ab
  namespace: c-m-jt4wr7ns-returns
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-jt4wr7ns:returns
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-7275b270f28c69b1
  namespace: c-m-xspmk8h5-returns
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-xspmk8h5:returns
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-3366e64b6fed978c
  namespace: c-m-7kdxmvtn-returns
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-7kdxmvtn:returns
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-de4760ba27d0ab77
  namespace: c-m-jt4wr7ns-returns
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-jt4wr7ns:returns
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-3d1831c7336d7b6e
  namespace: c-m-xspmk8h5-returns
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-xspmk8h5:returns
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-4210bd4d9ed8c75c
  namespace: c-m-7kdxmvtn-returns
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-7kdxmvtn:returns
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-5d39d0a8-9a2e-8c4550987a27730b
  namespace: c-m-ngq2cd9w-reviews
groupPrincipalName: azuread_group://5d39d0a8-9a2e-480f-98ee-8571f4998d7c
projectName: c-m-ngq2cd9w:reviews
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-5d39d0a8-9a2e-ea37315c7e942b33
  namespace: c-m-fpxcvjcd-reviews
groupPrincipalName: azuread_group://5d39d0a8-9a2e-480f-98ee-8571f4998d7c
projectName: c-m-fpxcvjcd:reviews
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-5d39d0a8-9a2e-0e57fbccacf57f7e
  namespace: c-m-rrdkdwrc-reviews
groupPrincipalName: azuread_group://5d39d0a8-9a2e-480f-98ee-8571f4998d7c
projectName: c-m-rrdkdwrc:reviews
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-dev
  name: b24988ac-rg-reviews-5d39d0a8-9a2e-7e04c85edfcff9a3
  namespace: access
spec:
  azureName: 09a3b18b-1a13-56e4-a046-d7538a6823e9
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4/resourceGroups/rg-reviews
  principalId: 5d39d0a8-9a2e-480f-98ee-8571f4998d7c
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-5d39d0a8-9a2e-9ebf12560e096683
  namespace: c-m-xxqckcwg-reviews
groupPrincipalName: azuread_group://5d39d0a8-9a2e-480f-98ee-8571f4998d7c
projectName: c-m-xxqckcwg:reviews
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-5d39d0a8-9a2e-717df2afd366b73c
  namespace: c-m-mrgwfxmw-reviews
groupPrincipalName: azuread_group://5d39d0a8-9a2e-480f-98ee-8571f4998d7c
projectName: c-m-mrgwfxmw:reviews
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-5d39d0a8-9a2e-f91f63358eaf5b5c
  namespace: c-m-94hfxx2j-reviews
groupPrincipalName: azuread_group://5d39d0a8-9a2e-480f-98ee-8571f4998d7c
projectName: c-m-94hfxx2j:reviews
roleTemplateName: standard-developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-rg-reviews-5d39d0a8-9a2e-b571071db5eecea2
  namespace: access
spec:
  azureName: a40ed06f-0d4e-5731-81ee-f65f253539ea
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2/resourceGroups/rg-reviews
  principalId: 5d39d0a8-9a2e-480f-98ee-8571f4998d7c
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-5d39d0a8-9a2e-37761c1f25103329
  namespace: c-m-jt4wr7ns-reviews
groupPrincipalName: azuread_group://5d39d0a8-9a2e-480f-98ee-8571f4998d7c
projectName: c-m-jt4wr7ns:reviews
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-5d39d0a8-9a2e-6b10042ab3d68447
  namespace: c-m-xspmk8h5-reviews
groupPrincipalName: azuread_group://5d39d0a8-9a2e-480f-98ee-8571f4998d7c
projectName: c-m-xspmk8h5:reviews
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-5d39d0a8-9a2e-bd9d47e2360fe9bc
  namespace: c-m-7kdxmvtn-reviews
groupPrincipalName: azuread_group://5d39d0a8-9a2e-480f-98ee-8571f4998d7c
projectName: c-m-7kdxmvtn:reviews
roleTemplateName: standard-viewer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-rg-reviews-5d39d0a8-9a2e-aa26837f872e4589
  namespace: access
spec:
  azureName: c99cfb37-dfac-50c9-a519-25415b17987a
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-reviews
  principalId: 5d39d0a8-9a2e-480f-98ee-8571f4998d7c
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-9f997d4cd72875d0
  namespace: c-m-jt4wr7ns-reviews
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-jt4wr7ns:reviews
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-1dd872a4191c17c4
  namespace: c-m-xspmk8h5-reviews
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-xspmk8h5:reviews
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-58220a71f2d3f152
  namespace: c-m-7kdxmvtn-reviews
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-7kdxmvtn:reviews
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-c84665534b60577d
  namespace: c-m-jt4wr7ns-reviews
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-jt4wr7ns:reviews
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-d730f1492fb84b87
  namespace: c-m-xspmk8h5-reviews
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-xspmk8h5:reviews
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-96d6ca229f3a427c
  namespace: c-m-7kdxmvtn-reviews
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-7kdxmvtn:reviews
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-d953ee26-1d87-fb5b4adafff5c10e
  namespace: c-m-ngq2cd9w-search
groupPrincipalName: azuread_group://d953ee26-1d87-4ec3-9f72-96ab7961fd92
projectName: c-m-ngq2cd9w:search
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-d953ee26-1d87-ba1cc538812aa394
  namespace: c-m-fpxcvjcd-search
groupPrincipalName: azuread_group://d953ee26-1d87-4ec3-9f72-96ab7961fd92
projectName: c-m-fpxcvjcd:search
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-d953ee26-1d87-34d7fe1aa4169d72
  namespace: c-m-rrdkdwrc-search
groupPrincipalName: azuread_group://d953ee26-1d87-4ec3-9f72-96ab7961fd92
projectName: c-m-rrdkdwrc:search
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-dev
  name: b24988ac-rg-search-d953ee26-1d87-4183e32d6797ea2c
  namespace: access
spec:
  azureName: 3ca6d406-01f1-556a-a50f-fbf6422d1d3b
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4/resourceGroups/rg-search
  principalId: d953ee26-1d87-4ec3-9f72-96ab7961fd92
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-d953ee26-1d87-1140eee811fb1f38
  namespace: c-m-xxqckcwg-search
groupPrincipalName: azuread_group://d953ee26-1d87-4ec3-9f72-96ab7961fd92
projectName: c-m-xxqckcwg:search
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-d953ee26-1d87-a11642e89db95366
  namespace: c-m-mrgwfxmw-search
groupPrincipalName: azuread_group://d953ee26-1d87-4ec3-9f72-96ab7961fd92
projectName: c-m-mrgwfxmw:search
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-d953ee26-1d87-9b12984975476012
  namespace: c-m-94hfxx2j-search
groupPrincipalName: azuread_group://d953ee26-1d87-4ec3-9f72-96ab7961fd92
projectName: c-m-94hfxx2j:search
roleTemplateName: standard-developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-rg-search-d953ee26-1d87-c5d3c73b449b1a24
  namespace: access
spec:
  azureName: 180a2724-f7ff-5fa9-8e93-c2a32457bc7c
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2/resourceGroups/rg-search
  principalId: d953ee26-1d87-4ec3-9f72-96ab7961fd92
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-d953ee26-1d87-a128bb41de92b56f
  namespace: c-m-jt4wr7ns-search
groupPrincipalName: azuread_group://d953ee26-1d87-4ec3-9f72-96ab7961fd92
projectName: c-m-jt4wr7ns:search
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-d953ee26-1d87-41172cfbfc9f09a7
  namespace: c-m-xspmk8h5-search
groupPrincipalName: azuread_group://d953ee26-1d87-4ec3-9f72-96ab7961fd92
projectName: c-m-xspmk8h5:search
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-d953ee26-1d87-5fc058e9010209a7
  namespace: c-m-7kdxmvtn-search
groupPrincipalName: azuread_group://d953ee26-1d87-4ec3-9f72-96ab7961fd92
projectName: c-m-7kdxmvtn:search
roleTemplateName: standard-viewer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-rg-search-d953ee26-1d87-3338fb4bf893fe80
  namespace: access
spec:
  azureName: 614f0596-441c-517a-9582-7bc258331a83
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-search
  principalId: d953ee26-1d87-4ec3-9f72-96ab7961fd92
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-74b80ce8802d7bef
  namespace: c-m-jt4wr7ns-search
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-jt4wr7ns:search
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-de02712504f7b02b
  namespace: c-m-xspmk8h5-search
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-xspmk8h5:search
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-d562120f4b25b035
  namespace: c-m-7kdxmvtn-search
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-7kdxmvtn:search
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-d682f2110c914d40
  namespace: c-m-jt4wr7ns-search
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-jt4wr7ns:search
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-1e78bb4346410952
  namespace: c-m-xspmk8h5-search
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-xspmk8h5:search
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-200bd56f86e97ac2
  namespace: c-m-7kdxmvtn-search
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-7kdxmvtn:search
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-774b15d7-fa52-a1261cfb77e377f3
  namespace: c-m-ngq2cd9w-support
groupPrincipalName: azuread_group://774b15d7-fa52-4ba3-be3b-fada7cf20724
projectName: c-m-ngq2cd9w:support
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-774b15d7-fa52-f525558b564c7ea6
  namespace: c-m-fpxcvjcd-support
groupPrincipalName: azuread_group://774b15d7-fa52-4ba3-be3b-fada7cf20724
projectName: c-m-fpxcvjcd:support
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-774b15d7-fa52-ecd3638b8621e9ba
  namespace: c-m-rrdkdwrc-support
groupPrincipalName: azuread_group://774b15d7-fa52-4ba3-be3b-fada7cf20724
projectName: c-m-rrdkdwrc:support
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-dev
  name: b24988ac-rg-support-774b15d7-fa52-1eeefe8134272873
  namespace: access
spec:
  azureName: a47097e0-2b73-5ef1-9dc1-4a16295c6723
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4/resourceGroups/rg-support
  principalId: 774b15d7-fa52-4ba3-be3b-fada7cf20724
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-774b15d7-fa52-f21b06fbc5c4f036
  namespace: c-m-xxqckcwg-support
groupPrincipalName: azuread_group://774b15d7-fa52-4ba3-be3b-fada7cf20724
projectName: c-m-xxqckcwg:support
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-774b15d7-fa52-c6e6ee35b2cf38de
  namespace: c-m-mrgwfxmw-support
groupPrincipalName: azuread_group://774b15d7-fa52-4ba3-be3b-fada7cf20724
projectName: c-m-mrgwfxmw:support
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-774b15d7-fa52-b54b9652d8283a28
  namespace: c-m-94hfxx2j-support
groupPrincipalName: azuread_group://774b15d7-fa52-4ba3-be3b-fada7cf20724
projectName: c-m-94hfxx2j:support
roleTemplateName: standard-developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-rg-support-774b15d7-fa52-91c5c46b85df68d8
  namespace: access
spec:
  azureName: b4264016-b22c-5e26-b630-ae847a114ff2
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2/resourceGroups/rg-support
  principalId: 774b15d7-fa52-4ba3-be3b-fada7cf20724
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-774b15d7-fa52-eb6538ef74c1a982
  namespace: c-m-jt4wr7ns-support
groupPrincipalName: azuread_group://774b15d7-fa52-4ba3-be3b-fada7cf20724
projectName: c-m-jt4wr7ns:support
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-774b15d7-fa52-a9298fa39ffb0e67
  namespace: c-m-xspmk8h5-support
groupPrincipalName: azuread_group://774b15d7-fa52-4ba3-be3b-fada7cf20724
projectName: c-m-xspmk8h5:support
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-774b15d7-fa52-ad49d4833423ba80
  namespace: c-m-7kdxmvtn-support
groupPrincipalName: azuread_group://774b15d7-fa52-4ba3-be3b-fada7cf20724
projectName: c-m-7kdxmvtn:support
roleTemplateName: standard-viewer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-rg-support-774b15d7-fa52-810dc3e92ae2f4d5
  namespace: access
spec:
  azureName: 9fdd25eb-b7a1-56b5-87d1-a6954891813d
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-support
  principalId: 774b15d7-fa52-4ba3-be3b-fada7cf20724
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-dbc893aa109aa939
  namespace: c-m-jt4wr7ns-support
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-jt4wr7ns:support
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-1bc251b19aee273c
  namespace: c-m-xspmk8h5-support
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-xspmk8h5:support
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-45c28ddf195225bc
  namespace: c-m-7kdxmvtn-support
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-7kdxmvtn:support
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-e2b713ae724d92d5
  namespace: c-m-jt4wr7ns-support
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-jt4wr7ns:support
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-4f0f02449aca18e9
  namespace: c-m-xspmk8h5-support
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-xspmk8h5:support
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-ee438e87eb99af87
  namespace: c-m-7kdxmvtn-support
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-7kdxmvtn:support
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-15fc899e-4fd5-41d48c62089625d1
  namespace: c-m-ngq2cd9w-warehouse
groupPrincipalName: azuread_group://15fc899e-4fd5-4dbe-bbdc-968b7afb2c68
projectName: c-m-ngq2cd9w:warehouse
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-15fc899e-4fd5-0d36c8e71a5d8348
  namespace: c-m-fpxcvjcd-warehouse
groupPrincipalName: azuread_group://15fc899e-4fd5-4dbe-bbdc-968b7afb2c68
projectName: c-m-fpxcvjcd:warehouse
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-15fc899e-4fd5-05520b16f467938f
  namespace: c-m-rrdkdwrc-warehouse
groupPrincipalName: azuread_group://15fc899e-4fd5-4dbe-bbdc-968b7afb2c68
projectName: c-m-rrdkdwrc:warehouse
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-dev
  name: b24988ac-rg-warehouse-15fc899e-4fd5-28fc4a2011b785ad
  namespace: access
spec:
  azureName: 3ef997fd-f312-5256-a2b5-6285f6df69a8
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4/resourceGroups/rg-warehouse
  principalId: 15fc899e-4fd5-4dbe-bbdc-968b7afb2c68
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-15fc899e-4fd5-b3c8df8ffb68fa81
  namespace: c-m-xxqckcwg-warehouse
groupPrincipalName: azuread_group://15fc899e-4fd5-4dbe-bbdc-968b7afb2c68
projectName: c-m-xxqckcwg:warehouse
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-15fc899e-4fd5-c33d93dc0c5e101a
  namespace: c-m-mrgwfxmw-warehouse
groupPrincipalName: azuread_group://15fc899e-4fd5-4dbe-bbdc-968b7afb2c68
projectName: c-m-mrgwfxmw:warehouse
roleTemplateName: standard-developer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-15fc899e-4fd5-5a170953f7390d70
  namespace: c-m-94hfxx2j-warehouse
groupPrincipalName: azuread_group://15fc899e-4fd5-4dbe-bbdc-968b7afb2c68
projectName: c-m-94hfxx2j:warehouse
roleTemplateName: standard-developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-rg-warehouse-15fc899e-4fd5-e22a5d0bc2cdb367
  namespace: access
spec:
  azureName: be9c2271-6f20-5df3-9d3f-7a76aa8c76df
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2/resourceGroups/rg-warehouse
  principalId: 15fc899e-4fd5-4dbe-bbdc-968b7afb2c68
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-15fc899e-4fd5-43a5b53d2aef2661
  namespace: c-m-jt4wr7ns-warehouse
groupPrincipalName: azuread_group://15fc899e-4fd5-4dbe-bbdc-968b7afb2c68
projectName: c-m-jt4wr7ns:warehouse
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-15fc899e-4fd5-b969878247b5e2f6
  namespace: c-m-xspmk8h5-warehouse
groupPrincipalName: azuread_group://15fc899e-4fd5-4dbe-bbdc-968b7afb2c68
projectName: c-m-xspmk8h5:warehouse
roleTemplateName: standard-viewer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-15fc899e-4fd5-a19cd604ed469a44
  namespace: c-m-7kdxmvtn-warehouse
groupPrincipalName: azuread_group://15fc899e-4fd5-4dbe-bbdc-968b7afb2c68
projectName: c-m-7kdxmvtn:warehouse
roleTemplateName: standard-viewer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-rg-warehouse-15fc899e-4fd5-748eab4bfc4ae7c8
  namespace: access
spec:
  azureName: 911e3feb-6b37-5597-b439-ac4bca02c07c
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-warehouse
  principalId: 15fc899e-4fd5-4dbe-bbdc-968b7afb2c68
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-6677287ed4f773f8
  namespace: c-m-jt4wr7ns-warehouse
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-jt4wr7ns:warehouse
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-25c87836e0168f2b
  namespace: c-m-xspmk8h5-warehouse
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-xspmk8h5:warehouse
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-b213800ba3adef1d
  namespace: c-m-7kdxmvtn-warehouse
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-7kdxmvtn:warehouse
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-db74202d892a3e66
  namespace: c-m-jt4wr7ns-warehouse
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-jt4wr7ns:warehouse
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-bdba1d56b1911f9c
  namespace: c-m-xspmk8h5-warehouse
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-xspmk8h5:warehouse
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-208de55ab0ebba74
  namespace: c-m-7kdxmvtn-warehouse
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-7kdxmvtn:warehouse
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-d269a9a5-ae65-5d48728c02cdd082
  namespace: c-m-9xfk22xc-billing
groupPrincipalName: azuread_group://d269a9a5-ae65-4f33-be3b-890b93f448b3
projectName: c-m-9xfk22xc:billing
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-dev
  name: b24988ac-rg-billing-d269a9a5-ae65-fc7e33f2ad9b340d
  namespace: access
spec:
  azureName: 4b214831-73da-5f09-877d-c8067eeb84e6
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4/resourceGroups/rg-billing
  principalId: d269a9a5-ae65-4f33-be3b-890b93f448b3
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-d269a9a5-ae65-07827d4d3a6ebcb4
  namespace: c-m-pfw5dxcz-billing
groupPrincipalName: azuread_group://d269a9a5-ae65-4f33-be3b-890b93f448b3
projectName: c-m-pfw5dxcz:billing
roleTemplateName: standard-developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-rg-billing-d269a9a5-ae65-8eeb3af02f4913ad
  namespace: access
spec:
  azureName: 0ab210d3-20a3-5f17-a622-3762eabd4fbb
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2/resourceGroups/rg-billing
  principalId: d269a9a5-ae65-4f33-be3b-890b93f448b3
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-d269a9a5-ae65-1d0fa4012095f4fa
  namespace: c-m-6smzdfvr-billing
groupPrincipalName: azuread_group://d269a9a5-ae65-4f33-be3b-890b93f448b3
projectName: c-m-6smzdfvr:billing
roleTemplateName: standard-viewer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-rg-billing-d269a9a5-ae65-866fe1e6c88eae93
  namespace: access
spec:
  azureName: d79b5c5a-f983-5c5c-a14b-631cac3e9d58
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-billing
  principalId: d269a9a5-ae65-4f33-be3b-890b93f448b3
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-63256cebeac6c322
  namespace: c-m-6smzdfvr-billing
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-6smzdfvr:billing
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-78d5e48d94340d86
  namespace: c-m-6smzdfvr-billing
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-6smzdfvr:billing
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-05c6af07-58d5-80c3eaac8a969f1a
  namespace: c-m-9xfk22xc-cards
groupPrincipalName: azuread_group://05c6af07-58d5-463d-ab2c-d31ee3151288
projectName: c-m-9xfk22xc:cards
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-dev
  name: b24988ac-rg-cards-05c6af07-58d5-260fa956b96be63c
  namespace: access
spec:
  azureName: c6d9d03a-6065-58d9-b7ca-829fd3bdbdad
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4/resourceGroups/rg-cards
  principalId: 05c6af07-58d5-463d-ab2c-d31ee3151288
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-05c6af07-58d5-937fbdfb33976818
  namespace: c-m-pfw5dxcz-cards
groupPrincipalName: azuread_group://05c6af07-58d5-463d-ab2c-d31ee3151288
projectName: c-m-pfw5dxcz:cards
roleTemplateName: standard-developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-rg-cards-05c6af07-58d5-3d14436c3eadfe9c
  namespace: access
spec:
  azureName: fd4100e9-6ee3-583d-a591-ea76ec33c053
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2/resourceGroups/rg-cards
  principalId: 05c6af07-58d5-463d-ab2c-d31ee3151288
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-05c6af07-58d5-fc52c9fbb8bdf160
  namespace: c-m-6smzdfvr-cards
groupPrincipalName: azuread_group://05c6af07-58d5-463d-ab2c-d31ee3151288
projectName: c-m-6smzdfvr:cards
roleTemplateName: standard-viewer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-rg-cards-05c6af07-58d5-069eb2cb7294bba2
  namespace: access
spec:
  azureName: d08a5c38-d35e-57da-9064-3c4043fd9d54
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-cards
  principalId: 05c6af07-58d5-463d-ab2c-d31ee3151288
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-a29537ff3a5abbe8
  namespace: c-m-6smzdfvr-cards
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-6smzdfvr:cards
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-7d700320e47ef886
  namespace: c-m-6smzdfvr-cards
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-6smzdfvr:cards
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-5bd86d40-fc89-bbdacff69fcb04e1
  namespace: c-m-9xfk22xc-fraud
groupPrincipalName: azuread_group://5bd86d40-fc89-4b4a-aa50-df4db4d66a3a
projectName: c-m-9xfk22xc:fraud
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-dev
  name: b24988ac-rg-fraud-5bd86d40-fc89-172bc4cd976a2b36
  namespace: access
spec:
  azureName: bc1aab2f-51cc-53c6-b8f8-1eb030cf9a22
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4/resourceGroups/rg-fraud
  principalId: 5bd86d40-fc89-4b4a-aa50-df4db4d66a3a
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-5bd86d40-fc89-946b97b2efc53e48
  namespace: c-m-pfw5dxcz-fraud
groupPrincipalName: azuread_group://5bd86d40-fc89-4b4a-aa50-df4db4d66a3a
projectName: c-m-pfw5dxcz:fraud
roleTemplateName: standard-developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-rg-fraud-5bd86d40-fc89-e24c6561d1725cdd
  namespace: access
spec:
  azureName: d239f1db-797b-5f5c-881a-b7e94ef1215e
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2/resourceGroups/rg-fraud
  principalId: 5bd86d40-fc89-4b4a-aa50-df4db4d66a3a
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-5bd86d40-fc89-e521acbec1154faf
  namespace: c-m-6smzdfvr-fraud
groupPrincipalName: azuread_group://5bd86d40-fc89-4b4a-aa50-df4db4d66a3a
projectName: c-m-6smzdfvr:fraud
roleTemplateName: standard-viewer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-rg-fraud-5bd86d40-fc89-524e766be0f9385a
  namespace: access
spec:
  azureName: 75e0a609-569c-5c66-b384-714c5ff83ff7
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-fraud
  principalId: 5bd86d40-fc89-4b4a-aa50-df4db4d66a3a
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-40b3be30ac931291
  namespace: c-m-6smzdfvr-fraud
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-6smzdfvr:fraud
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-83d1f274b8083681
  namespace: c-m-6smzdfvr-fraud
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-6smzdfvr:fraud
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-96d0cc5f-d4c2-4246b8b693277423
  namespace: c-m-9xfk22xc-invoicing
groupPrincipalName: azuread_group://96d0cc5f-d4c2-4c2e-bc26-847f0316909e
projectName: c-m-9xfk22xc:invoicing
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-dev
  name: b24988ac-rg-invoicing-96d0cc5f-d4c2-2eaaa4426b16db5b
  namespace: access
spec:
  azureName: f7f9dd3f-17cc-58d2-97a7-1ed4daf9bb3a
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4/resourceGroups/rg-invoicing
  principalId: 96d0cc5f-d4c2-4c2e-bc26-847f0316909e
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-96d0cc5f-d4c2-06ad3bcf3ab034b7
  namespace: c-m-pfw5dxcz-invoicing
groupPrincipalName: azuread_group://96d0cc5f-d4c2-4c2e-bc26-847f0316909e
projectName: c-m-pfw5dxcz:invoicing
roleTemplateName: standard-developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-rg-invoicing-96d0cc5f-d4c2-cbf4ee31aa048ed1
  namespace: access
spec:
  azureName: 180259d7-a102-5ed4-b448-104b3f465438
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2/resourceGroups/rg-invoicing
  principalId: 96d0cc5f-d4c2-4c2e-bc26-847f0316909e
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-96d0cc5f-d4c2-1893ee70494f1d25
  namespace: c-m-6smzdfvr-invoicing
groupPrincipalName: azuread_group://96d0cc5f-d4c2-4c2e-bc26-847f0316909e
projectName: c-m-6smzdfvr:invoicing
roleTemplateName: standard-viewer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-rg-invoicing-96d0cc5f-d4c2-484a9bf0cf690838
  namespace: access
spec:
  azureName: fbf53fbc-e785-5807-bc88-4abc4d66f555
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-invoicing
  principalId: 96d0cc5f-d4c2-4c2e-bc26-847f0316909e
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-608f2294e2a36ae2
  namespace: c-m-6smzdfvr-invoicing
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-6smzdfvr:invoicing
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-8f19247bf128143d
  namespace: c-m-6smzdfvr-invoicing
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-6smzdfvr:invoicing
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-010c4759-482c-71cda783ed58f29f
  namespace: c-m-9xfk22xc-ledger
groupPrincipalName: azuread_group://010c4759-482c-4cbc-8343-5cc52eae05cf
projectName: c-m-9xfk22xc:ledger
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-dev
  name: b24988ac-rg-ledger-010c4759-482c-6162c60423d65e1e
  namespace: access
spec:
  azureName: ba1475c2-720e-5373-ae60-bd798225c177
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4/resourceGroups/rg-ledger
  principalId: 010c4759-482c-4cbc-8343-5cc52eae05cf
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-010c4759-482c-53e18a31dfb09841
  namespace: c-m-pfw5dxcz-ledger
groupPrincipalName: azuread_group://010c4759-482c-4cbc-8343-5cc52eae05cf
projectName: c-m-pfw5dxcz:ledger
roleTemplateName: standard-developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-rg-ledger-010c4759-482c-833613e153877a72
  namespace: access
spec:
  azureName: ee5f4023-e329-5886-9705-fcb347390fb9
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2/resourceGroups/rg-ledger
  principalId: 010c4759-482c-4cbc-8343-5cc52eae05cf
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-010c4759-482c-c480e3408da0b4ce
  namespace: c-m-6smzdfvr-ledger
groupPrincipalName: azuread_group://010c4759-482c-4cbc-8343-5cc52eae05cf
projectName: c-m-6smzdfvr:ledger
roleTemplateName: standard-viewer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-rg-ledger-010c4759-482c-4ee52b56079cac96
  namespace: access
spec:
  azureName: bdfe18b5-37ce-579c-86ba-8eba85085c80
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-ledger
  principalId: 010c4759-482c-4cbc-8343-5cc52eae05cf
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-64521ef247268c8f
  namespace: c-m-6smzdfvr-ledger
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-6smzdfvr:ledger
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-177666cf6187c636
  namespace: c-m-6smzdfvr-ledger
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-6smzdfvr:ledger
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-5e8766ed-88da-4e521cbab13e5458
  namespace: c-m-9xfk22xc-lending
groupPrincipalName: azuread_group://5e8766ed-88da-4401-ab40-13ef254b0c4e
projectName: c-m-9xfk22xc:lending
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-dev
  name: b24988ac-rg-lending-5e8766ed-88da-7a907e94acb54d1f
  namespace: access
spec:
  azureName: b0ee427d-8775-5792-8354-3e436d64618a
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4/resourceGroups/rg-lending
  principalId: 5e8766ed-88da-4401-ab40-13ef254b0c4e
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-5e8766ed-88da-6f34b8429a3de981
  namespace: c-m-pfw5dxcz-lending
groupPrincipalName: azuread_group://5e8766ed-88da-4401-ab40-13ef254b0c4e
projectName: c-m-pfw5dxcz:lending
roleTemplateName: standard-developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-rg-lending-5e8766ed-88da-0a450e04a6622473
  namespace: access
spec:
  azureName: c1ed4c59-dacc-5ba2-abff-2ee7823e8aa0
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2/resourceGroups/rg-lending
  principalId: 5e8766ed-88da-4401-ab40-13ef254b0c4e
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-5e8766ed-88da-58b07efb4b71ae18
  namespace: c-m-6smzdfvr-lending
groupPrincipalName: azuread_group://5e8766ed-88da-4401-ab40-13ef254b0c4e
projectName: c-m-6smzdfvr:lending
roleTemplateName: standard-viewer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-rg-lending-5e8766ed-88da-c2100770df027cff
  namespace: access
spec:
  azureName: e9ff3293-c7bc-5664-8eef-41e5a7912f4e
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-lending
  principalId: 5e8766ed-88da-4401-ab40-13ef254b0c4e
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-babd1375e321050e
  namespace: c-m-6smzdfvr-lending
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-6smzdfvr:lending
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-46865787e26b48c7
  namespace: c-m-6smzdfvr-lending
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-6smzdfvr:lending
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-3571810a-fc13-938c0903f65a1766
  namespace: c-m-9xfk22xc-payments
groupPrincipalName: azuread_group://3571810a-fc13-4d0d-913d-b17d30cbc97d
projectName: c-m-9xfk22xc:payments
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-dev
  name: b24988ac-rg-payments-3571810a-fc13-1ac5c6dd9e690b5d
  namespace: access
spec:
  azureName: 30e66129-6666-5de0-9b79-ec3fb7f12032
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4/resourceGroups/rg-payments
  principalId: 3571810a-fc13-4d0d-913d-b17d30cbc97d
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-3571810a-fc13-1d8f3a7bae1376ad
  namespace: c-m-pfw5dxcz-payments
groupPrincipalName: azuread_group://3571810a-fc13-4d0d-913d-b17d30cbc97d
projectName: c-m-pfw5dxcz:payments
roleTemplateName: standard-developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-rg-payments-3571810a-fc13-9d415d55ad51dd89
  namespace: access
spec:
  azureName: 9e3d21e8-49a0-5d90-ab70-d101a80c26b2
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2/resourceGroups/rg-payments
  principalId: 3571810a-fc13-4d0d-913d-b17d30cbc97d
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-3571810a-fc13-16d59423f239a6e9
  namespace: c-m-6smzdfvr-payments
groupPrincipalName: azuread_group://3571810a-fc13-4d0d-913d-b17d30cbc97d
projectName: c-m-6smzdfvr:payments
roleTemplateName: standard-viewer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-rg-payments-3571810a-fc13-13cb0b3a7404b814
  namespace: access
spec:
  azureName: 6b782045-a90c-5ea9-9120-1149730c8292
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-payments
  principalId: 3571810a-fc13-4d0d-913d-b17d30cbc97d
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-d54b3a13fc27c2c4
  namespace: c-m-6smzdfvr-payments
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-6smzdfvr:payments
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-6635231a8cbc25cf
  namespace: c-m-6smzdfvr-payments
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-6smzdfvr:payments
roleTemplateName: standard-operator
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-operator-570dc195-1c24-5eb19aabb171785d
  namespace: c-m-9xfk22xc-payouts
groupPrincipalName: azuread_group://570dc195-1c24-42f9-a98c-b3a570ccec31
projectName: c-m-9xfk22xc:payouts
roleTemplateName: standard-operator
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-dev
  name: b24988ac-rg-payouts-570dc195-1c24-b1467ba5a0391007
  namespace: access
spec:
  azureName: 329c5174-8d8a-5622-b0d1-7bed7a8ea081
  owner:
    armId: /subscriptions/26e87555-5790-482e-81d3-fcff2a3af4d4/resourceGroups/rg-payouts
  principalId: 570dc195-1c24-42f9-a98c-b3a570ccec31
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/b24988ac-6180-42a0-ab88-20f7382dd24c
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-developer-570dc195-1c24-9f7d3e0cd6012f02
  namespace: c-m-pfw5dxcz-payouts
groupPrincipalName: azuread_group://570dc195-1c24-42f9-a98c-b3a570ccec31
projectName: c-m-pfw5dxcz:payouts
roleTemplateName: standard-developer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-staging
  name: acdd72a7-rg-payouts-570dc195-1c24-0179ff7b6569805c
  namespace: access
spec:
  azureName: 793c5146-ba0f-56b5-98a5-7b32bd7a1f7c
  owner:
    armId: /subscriptions/0a097c97-6bf4-4c69-bd2c-af82eeeacbe2/resourceGroups/rg-payouts
  principalId: 570dc195-1c24-42f9-a98c-b3a570ccec31
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-viewer-570dc195-1c24-31e53451c894f80f
  namespace: c-m-6smzdfvr-payouts
groupPrincipalName: azuread_group://570dc195-1c24-42f9-a98c-b3a570ccec31
projectName: c-m-6smzdfvr:payouts
roleTemplateName: standard-viewer
---
apiVersion: authorization.azure.com/v1api20220401
kind: RoleAssignment
metadata:
  annotations:
    serviceoperator.azure.com/credential-from: azure-prod
  name: acdd72a7-rg-payouts-570dc195-1c24-7b16cb7c92fc36ad
  namespace: access
spec:
  azureName: 44e77ce4-4d77-5098-8e94-a9377c76af82
  owner:
    armId: /subscriptions/c3baea9e-13de-4f86-ab10-31d0f646e1f4/resourceGroups/rg-payouts
  principalId: 570dc195-1c24-42f9-a98c-b3a570ccec31
  principalType: Group
  roleDefinitionReference:
    armId: /providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  name: standard-ci-deployer-d70820fe-119a-bbad027e3a27c5e4
  namespace: c-m-6smzdfvr-payouts
groupPrincipalName: azuread_group://d70820fe-119a-42d1-b4c9-df6acc011cdd
projectName: c-m-6smzdfvr:payouts
roleTemplateName: standard-ci-deployer
---
apiVersion: management.cattle.io/v3
kind: ProjectRoleTemplateBinding
metadata:
  annotations:
    cdk8s-rbac/reason: Repairs production outside working hours.
  name: standard-operator-9474031b-7f26-34117dacfd442ccb
  namespace: c-m-6smzdfvr-payouts
groupPrincipalName: azuread_group://9474031b-7f26-444b-9828-9fcd59a54a7b
projectName: c-m-6smzdfvr:payouts
roleTemplateName: standard-operator
