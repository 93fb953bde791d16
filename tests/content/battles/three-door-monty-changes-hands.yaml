# Blue finds the Monty in Vault 1, but Red controls that Vault at the end.
scenario: three-door-monty
things:
  vault:
    - {opened: yes, controller: Red, monty: yes}
    - {opened: yes, controller: Blue}
    - {controller: Red}
players:
  - name: Red
    record: {budget: 100, one_other: 50}
    models:
      - {name: Ash, record: {played: yes, leader: yes}}
      - {name: Bolt, record: {played: yes, usual_xp: 2, first_blood: yes}}
      - {name: Cinder, record: {played: yes, controlling: yes}}
      - {name: Dagg, record: {played: yes, controlling: yes}}
      - {name: Ember, record: {played: yes}}
      - {name: Flint, record: {played: yes}}
  - name: Blue
    record: {one_other: 10}
    models:
      - {name: Kade, record: {played: yes, usual_xp: 1}}
      - {name: Lug, record: {played: yes, controlling: yes}}
      - {name: Mote, record: {played: yes}}
      - {name: Nail, record: {played: yes}}
      - {name: Ox, record: {played: yes}}
      - {name: Pike, record: {played: yes}}
