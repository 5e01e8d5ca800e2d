format: 1
edopro: []
