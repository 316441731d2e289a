# EMA attention in the neck's first three C2f blocks. Use it as: model = _base_.pop('c2f_ema')
c2f_ema = dict(neck=dict(c2f_plugins=[dict(cfg=dict(type='EMAttention'), stages=(True,) * 3)]))
