<?xml version="1.0"?>
<net name="onnx_Frontend_IR" version="11">
	<layers>
		<layer id="0" name="images" type="Parameter" version="opset1">
			<data shape="1,?,?,3" element_type="u8" />
			<output>
				<port id="0" precision="U8" names="images">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="threshold" type="Parameter" version="opset1">
			<data shape="1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="threshold">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="2" name="/Cast" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="3" name="/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="3" offset="0" size="12" />
			<output>
				<port id="0" precision="FP32" names="/Constant_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="4" name="/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Sub_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="5" name="/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="3" offset="12" size="12" />
			<output>
				<port id="0" precision="FP32" names="/Constant_1_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="6" name="/Div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Div_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="7" name="Constant_30263" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="24" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="8" name="/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Transpose_output_0">
					<dim>1</dim>
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="9" name="onnx::Conv_1546" type="Const" version="opset1">
			<data element_type="f32" shape="32, 3, 3, 3" offset="56" size="3456" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1546">
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="10" name="/backbone/stem/stem.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="Reshape_30278" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="3512" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="12" name="/backbone/stem/stem.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stem/stem.0/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="13" name="/backbone/stem/stem.1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stem/stem.1/act/Relu_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="onnx::Conv_1549" type="Const" version="opset1">
			<data element_type="f32" shape="32, 32, 3, 3" offset="3640" size="36864" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1549">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="15" name="/backbone/stage1/stage1.0/stage1.0.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="Reshape_30294" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="40504" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="17" name="/backbone/stage1/stage1.0/stage1.0.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage1/stage1.0/stage1.0.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="18" name="/backbone/stage1/stage1.0/stage1.0.0/bn1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stage1/stage1.0/stage1.0.0/bn1/act/Relu_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="onnx::Conv_1552" type="Const" version="opset1">
			<data element_type="f32" shape="32, 32, 1, 1" offset="40632" size="4096" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1552">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="20" name="/backbone/stage1/stage1.0/stage1.0.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="Reshape_30310" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="44728" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="/backbone/stage1/stage1.0/stage1.0.1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage1/stage1.0/stage1.0.1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="/backbone/stage1/stage1.0/stage1.0.1/bn1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stage1/stage1.0/stage1.0.1/bn1/act/Relu_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="onnx::Conv_1555" type="Const" version="opset1">
			<data element_type="f32" shape="96, 32, 3, 3" offset="44856" size="110592" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1555">
					<dim>96</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="/backbone/stage2/stage2.0/stage2.0.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="Reshape_30326" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="155448" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="/backbone/stage2/stage2.0/stage2.0.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage2/stage2.0/stage2.0.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="28" name="/backbone/stage2/stage2.0/stage2.0.0/bn1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stage2/stage2.0/stage2.0.0/bn1/act/Relu_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="onnx::Conv_1558" type="Const" version="opset1">
			<data element_type="f32" shape="64, 96, 1, 1" offset="155832" size="24576" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_1558">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="/backbone/stage2/stage2.0/stage2.0.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="31" name="Reshape_30342" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="180408" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="32" name="/backbone/stage2/stage2.0/stage2.0.1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage2/stage2.0/stage2.0.1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="/backbone/stage2/stage2.0/stage2.0.1/bn1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stage2/stage2.0/stage2.0.1/bn1/act/Relu_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="34" name="Reshape_30354" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 5, 5" offset="180664" size="6400" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="35" name="/backbone/stage3/stage3.0/stage3.0.0/dw_start/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="36" name="Reshape_30404" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="187064" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="/backbone/stage3/stage3.0/stage3.0.0/dw_start/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage3/stage3.0/stage3.0.0/dw_start/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="/backbone/stage3/stage3.0/stage3.0.0/dw_start/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="187320" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="39" name="/backbone/stage3/stage3.0/stage3.0.0/dw_start/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="187324" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="40" name="/backbone/stage3/stage3.0/stage3.0.0/dw_start/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="187320" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="41" name="/backbone/stage3/stage3.0/stage3.0.0/dw_start/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="187324" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="42" name="/backbone/stage3/stage3.0/stage3.0.0/dw_start/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="Constant_503391" type="Const" version="opset1">
			<data element_type="i8" shape="192, 64, 1, 1" offset="187328" size="12288" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="44" name="Convert_503392" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="45" name="Constant_503393" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="199616" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="46" name="/backbone/stage3/stage3.0/stage3.0.0/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="47" name="/backbone/stage3/stage3.0/stage3.0.0/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="Reshape_30419" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="200384" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="49" name="/backbone/stage3/stage3.0/stage3.0.0/pw_exp/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage3/stage3.0/stage3.0.0/pw_exp/conv/Conv_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="50" name="/backbone/stage3/stage3.0/stage3.0.0/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stage3/stage3.0/stage3.0.0/pw_exp/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="51" name="/backbone/stage3/stage3.0/stage3.0.0/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="201152" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="/backbone/stage3/stage3.0/stage3.0.0/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="201920" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="/backbone/stage3/stage3.0/stage3.0.0/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="201152" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="54" name="/backbone/stage3/stage3.0/stage3.0.0/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="201920" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="/backbone/stage3/stage3.0/stage3.0.0/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="56" name="Constant_503395" type="Const" version="opset1">
			<data element_type="i8" shape="192, 1, 1, 5, 5" offset="202688" size="4800" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="57" name="Convert_503396" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="58" name="Constant_503397" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 1" offset="207488" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="/backbone/stage3/stage3.0/stage3.0.0/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="/backbone/stage3/stage3.0/stage3.0.0/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="2, 2" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="Reshape_30481" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="208256" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="/backbone/stage3/stage3.0/stage3.0.0/dw_mid/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage3/stage3.0/stage3.0.0/dw_mid/conv/Conv_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="/backbone/stage3/stage3.0/stage3.0.0/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stage3/stage3.0/stage3.0.0/dw_mid/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="64" name="/backbone/stage3/stage3.0/stage3.0.0/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="65" name="/backbone/stage3/stage3.0/stage3.0.0/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209028" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="66" name="/backbone/stage3/stage3.0/stage3.0.0/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="67" name="/backbone/stage3/stage3.0/stage3.0.0/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209028" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="68" name="/backbone/stage3/stage3.0/stage3.0.0/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="Constant_503399" type="Const" version="opset1">
			<data element_type="i8" shape="96, 192, 1, 1" offset="209032" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="70" name="Convert_503400" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="Constant_503401" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="227464" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="72" name="/backbone/stage3/stage3.0/stage3.0.0/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="73" name="/backbone/stage3/stage3.0/stage3.0.0/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="74" name="Reshape_30497" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="227848" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="/backbone/stage3/stage3.0/stage3.0.0/pw_proj/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage3/stage3.0/stage3.0.0/pw_proj/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="76" name="/backbone/stage3/stage3.0/stage3.0.0/pw_proj/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="228232" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="77" name="/backbone/stage3/stage3.0/stage3.0.0/pw_proj/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="228236" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="78" name="/backbone/stage3/stage3.0/stage3.0.0/pw_proj/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="228232" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="79" name="/backbone/stage3/stage3.0/stage3.0.0/pw_proj/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="228236" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="80" name="/backbone/stage3/stage3.0/stage3.0.0/pw_proj/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="Constant_503403" type="Const" version="opset1">
			<data element_type="i8" shape="192, 96, 1, 1" offset="228240" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="82" name="Convert_503404" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="Constant_503405" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="246672" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="/backbone/stage3/stage3.0/stage3.0.1/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="85" name="/backbone/stage3/stage3.0/stage3.0.1/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="Reshape_30512" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="247440" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="/backbone/stage3/stage3.0/stage3.0.1/pw_exp/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage3/stage3.0/stage3.0.1/pw_exp/conv/Conv_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="/backbone/stage3/stage3.0/stage3.0.1/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stage3/stage3.0/stage3.0.1/pw_exp/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="/backbone/stage3/stage3.0/stage3.0.1/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="201152" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="/backbone/stage3/stage3.0/stage3.0.1/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="248208" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="91" name="/backbone/stage3/stage3.0/stage3.0.1/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="201152" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="92" name="/backbone/stage3/stage3.0/stage3.0.1/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="248208" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="93" name="/backbone/stage3/stage3.0/stage3.0.1/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="94" name="Constant_503407" type="Const" version="opset1">
			<data element_type="i8" shape="192, 1, 1, 3, 3" offset="248976" size="1728" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="Convert_503408" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="96" name="Constant_503409" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 1" offset="250704" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="/backbone/stage3/stage3.0/stage3.0.1/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="98" name="/backbone/stage3/stage3.0/stage3.0.1/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="Reshape_30574" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="251472" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="100" name="/backbone/stage3/stage3.0/stage3.0.1/dw_mid/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage3/stage3.0/stage3.0.1/dw_mid/conv/Conv_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="101" name="/backbone/stage3/stage3.0/stage3.0.1/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stage3/stage3.0/stage3.0.1/dw_mid/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="102" name="/backbone/stage3/stage3.0/stage3.0.1/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="103" name="/backbone/stage3/stage3.0/stage3.0.1/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="252240" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="104" name="/backbone/stage3/stage3.0/stage3.0.1/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="105" name="/backbone/stage3/stage3.0/stage3.0.1/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="252240" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="106" name="/backbone/stage3/stage3.0/stage3.0.1/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="Constant_503411" type="Const" version="opset1">
			<data element_type="i8" shape="96, 192, 1, 1" offset="252244" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="Convert_503412" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="Constant_503413" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="270676" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="/backbone/stage3/stage3.0/stage3.0.1/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="/backbone/stage3/stage3.0/stage3.0.1/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="Reshape_30590" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="271060" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="/backbone/stage3/stage3.0/stage3.0.1/pw_proj/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage3/stage3.0/stage3.0.1/pw_proj/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="/backbone/stage3/stage3.0/stage3.0.1/pw_proj/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="271444" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="115" name="/backbone/stage3/stage3.0/stage3.0.1/pw_proj/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="271448" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="116" name="/backbone/stage3/stage3.0/stage3.0.1/pw_proj/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="271444" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="117" name="/backbone/stage3/stage3.0/stage3.0.1/pw_proj/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="271448" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="118" name="/backbone/stage3/stage3.0/stage3.0.1/pw_proj/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="/backbone/stage3/stage3.0/stage3.0.1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage3/stage3.0/stage3.0.1/Add_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="120" name="/backbone/stage3/stage3.0/stage3.0.1/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="271452" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="121" name="/backbone/stage3/stage3.0/stage3.0.1/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="271456" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="122" name="/backbone/stage3/stage3.0/stage3.0.1/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="271452" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="123" name="/backbone/stage3/stage3.0/stage3.0.1/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="271456" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="124" name="/backbone/stage3/stage3.0/stage3.0.1/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="Constant_503415" type="Const" version="opset1">
			<data element_type="i8" shape="192, 96, 1, 1" offset="271460" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="Convert_503416" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="Constant_503417" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="289892" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="/backbone/stage3/stage3.0/stage3.0.2/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="/backbone/stage3/stage3.0/stage3.0.2/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="Reshape_30606" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="290660" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="/backbone/stage3/stage3.0/stage3.0.2/pw_exp/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage3/stage3.0/stage3.0.2/pw_exp/conv/Conv_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="/backbone/stage3/stage3.0/stage3.0.2/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stage3/stage3.0/stage3.0.2/pw_exp/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="/backbone/stage3/stage3.0/stage3.0.2/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="201152" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="/backbone/stage3/stage3.0/stage3.0.2/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="291428" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="135" name="/backbone/stage3/stage3.0/stage3.0.2/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="201152" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="/backbone/stage3/stage3.0/stage3.0.2/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="291428" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="137" name="/backbone/stage3/stage3.0/stage3.0.2/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="Constant_503419" type="Const" version="opset1">
			<data element_type="i8" shape="192, 1, 1, 3, 3" offset="292196" size="1728" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="139" name="Convert_503420" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="Constant_503421" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 1" offset="293924" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="/backbone/stage3/stage3.0/stage3.0.2/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="142" name="/backbone/stage3/stage3.0/stage3.0.2/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="Reshape_30668" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="294692" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="/backbone/stage3/stage3.0/stage3.0.2/dw_mid/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage3/stage3.0/stage3.0.2/dw_mid/conv/Conv_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="/backbone/stage3/stage3.0/stage3.0.2/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stage3/stage3.0/stage3.0.2/dw_mid/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="/backbone/stage3/stage3.0/stage3.0.2/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="147" name="/backbone/stage3/stage3.0/stage3.0.2/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="295460" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="148" name="/backbone/stage3/stage3.0/stage3.0.2/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="149" name="/backbone/stage3/stage3.0/stage3.0.2/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="295460" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="150" name="/backbone/stage3/stage3.0/stage3.0.2/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="Constant_503423" type="Const" version="opset1">
			<data element_type="i8" shape="96, 192, 1, 1" offset="295464" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="Convert_503424" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="Constant_503425" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="313896" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="/backbone/stage3/stage3.0/stage3.0.2/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="/backbone/stage3/stage3.0/stage3.0.2/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="Reshape_30684" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="314280" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="/backbone/stage3/stage3.0/stage3.0.2/pw_proj/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage3/stage3.0/stage3.0.2/pw_proj/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="158" name="/backbone/stage3/stage3.0/stage3.0.2/pw_proj/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="314664" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="159" name="/backbone/stage3/stage3.0/stage3.0.2/pw_proj/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="314668" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="160" name="/backbone/stage3/stage3.0/stage3.0.2/pw_proj/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="314664" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="161" name="/backbone/stage3/stage3.0/stage3.0.2/pw_proj/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="314668" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="162" name="/backbone/stage3/stage3.0/stage3.0.2/pw_proj/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="/backbone/stage3/stage3.0/stage3.0.2/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage3/stage3.0/stage3.0.2/Add_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="/backbone/stage3/stage3.0/stage3.0.2/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="314672" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="165" name="/backbone/stage3/stage3.0/stage3.0.2/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="314676" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="166" name="/backbone/stage3/stage3.0/stage3.0.2/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="314672" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="167" name="/backbone/stage3/stage3.0/stage3.0.2/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="314676" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="168" name="/backbone/stage3/stage3.0/stage3.0.2/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="Constant_503427" type="Const" version="opset1">
			<data element_type="i8" shape="192, 96, 1, 1" offset="314680" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="Convert_503428" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="Constant_503429" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="333112" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="/backbone/stage3/stage3.0/stage3.0.3/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="/backbone/stage3/stage3.0/stage3.0.3/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="Reshape_30700" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="333880" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="/backbone/stage3/stage3.0/stage3.0.3/pw_exp/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage3/stage3.0/stage3.0.3/pw_exp/conv/Conv_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="/backbone/stage3/stage3.0/stage3.0.3/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stage3/stage3.0/stage3.0.3/pw_exp/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="/backbone/stage3/stage3.0/stage3.0.3/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="201152" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="/backbone/stage3/stage3.0/stage3.0.3/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="334648" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="/backbone/stage3/stage3.0/stage3.0.3/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="201152" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="/backbone/stage3/stage3.0/stage3.0.3/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="334648" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="/backbone/stage3/stage3.0/stage3.0.3/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="Constant_503431" type="Const" version="opset1">
			<data element_type="i8" shape="192, 1, 1, 3, 3" offset="335416" size="1728" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="Convert_503432" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="Constant_503433" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 1" offset="337144" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="/backbone/stage3/stage3.0/stage3.0.3/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="/backbone/stage3/stage3.0/stage3.0.3/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="187" name="Reshape_30762" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="337912" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="188" name="/backbone/stage3/stage3.0/stage3.0.3/dw_mid/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage3/stage3.0/stage3.0.3/dw_mid/conv/Conv_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="189" name="/backbone/stage3/stage3.0/stage3.0.3/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stage3/stage3.0/stage3.0.3/dw_mid/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="/backbone/stage3/stage3.0/stage3.0.3/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="191" name="/backbone/stage3/stage3.0/stage3.0.3/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="338680" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="192" name="/backbone/stage3/stage3.0/stage3.0.3/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="193" name="/backbone/stage3/stage3.0/stage3.0.3/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="338680" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="194" name="/backbone/stage3/stage3.0/stage3.0.3/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="Constant_503435" type="Const" version="opset1">
			<data element_type="i8" shape="96, 192, 1, 1" offset="338684" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="Convert_503436" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="Constant_503437" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="357116" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="/backbone/stage3/stage3.0/stage3.0.3/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="/backbone/stage3/stage3.0/stage3.0.3/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="Reshape_30778" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="357500" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="/backbone/stage3/stage3.0/stage3.0.3/pw_proj/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage3/stage3.0/stage3.0.3/pw_proj/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="202" name="/backbone/stage3/stage3.0/stage3.0.3/pw_proj/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="357884" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="203" name="/backbone/stage3/stage3.0/stage3.0.3/pw_proj/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="357888" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="204" name="/backbone/stage3/stage3.0/stage3.0.3/pw_proj/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="357884" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="205" name="/backbone/stage3/stage3.0/stage3.0.3/pw_proj/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="357888" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="206" name="/backbone/stage3/stage3.0/stage3.0.3/pw_proj/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="/backbone/stage3/stage3.0/stage3.0.3/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage3/stage3.0/stage3.0.3/Add_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="/backbone/stage3/stage3.0/stage3.0.3/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="357892" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="209" name="/backbone/stage3/stage3.0/stage3.0.3/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="357896" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="210" name="/backbone/stage3/stage3.0/stage3.0.3/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="357892" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="211" name="/backbone/stage3/stage3.0/stage3.0.3/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="357896" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="212" name="/backbone/stage3/stage3.0/stage3.0.3/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="Constant_503439" type="Const" version="opset1">
			<data element_type="i8" shape="192, 96, 1, 1" offset="357900" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="Convert_503440" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="215" name="Constant_503441" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="376332" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="216" name="/backbone/stage3/stage3.0/stage3.0.4/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="/backbone/stage3/stage3.0/stage3.0.4/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="Reshape_30794" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="377100" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="219" name="/backbone/stage3/stage3.0/stage3.0.4/pw_exp/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage3/stage3.0/stage3.0.4/pw_exp/conv/Conv_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="220" name="/backbone/stage3/stage3.0/stage3.0.4/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stage3/stage3.0/stage3.0.4/pw_exp/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="221" name="/backbone/stage3/stage3.0/stage3.0.4/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="201152" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="222" name="/backbone/stage3/stage3.0/stage3.0.4/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="377868" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="/backbone/stage3/stage3.0/stage3.0.4/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="201152" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="/backbone/stage3/stage3.0/stage3.0.4/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="377868" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="/backbone/stage3/stage3.0/stage3.0.4/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="Constant_503443" type="Const" version="opset1">
			<data element_type="i8" shape="192, 1, 1, 3, 3" offset="378636" size="1728" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="Convert_503444" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="Constant_503445" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 1" offset="380364" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="/backbone/stage3/stage3.0/stage3.0.4/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="/backbone/stage3/stage3.0/stage3.0.4/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="231" name="Reshape_30856" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="381132" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="232" name="/backbone/stage3/stage3.0/stage3.0.4/dw_mid/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage3/stage3.0/stage3.0.4/dw_mid/conv/Conv_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="233" name="/backbone/stage3/stage3.0/stage3.0.4/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stage3/stage3.0/stage3.0.4/dw_mid/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="234" name="/backbone/stage3/stage3.0/stage3.0.4/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="235" name="/backbone/stage3/stage3.0/stage3.0.4/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="381900" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="236" name="/backbone/stage3/stage3.0/stage3.0.4/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="237" name="/backbone/stage3/stage3.0/stage3.0.4/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="381900" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="238" name="/backbone/stage3/stage3.0/stage3.0.4/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="Constant_503447" type="Const" version="opset1">
			<data element_type="i8" shape="96, 192, 1, 1" offset="381904" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="Convert_503448" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="Constant_503449" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="400336" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="/backbone/stage3/stage3.0/stage3.0.4/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="/backbone/stage3/stage3.0/stage3.0.4/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="Reshape_30872" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="400720" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="/backbone/stage3/stage3.0/stage3.0.4/pw_proj/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage3/stage3.0/stage3.0.4/pw_proj/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="/backbone/stage3/stage3.0/stage3.0.4/pw_proj/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="401104" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="247" name="/backbone/stage3/stage3.0/stage3.0.4/pw_proj/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="401108" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="248" name="/backbone/stage3/stage3.0/stage3.0.4/pw_proj/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="401104" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="249" name="/backbone/stage3/stage3.0/stage3.0.4/pw_proj/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="401108" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="250" name="/backbone/stage3/stage3.0/stage3.0.4/pw_proj/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="/backbone/stage3/stage3.0/stage3.0.4/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage3/stage3.0/stage3.0.4/Add_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="/backbone/stage3/stage3.0/stage3.0.4/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="401112" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="253" name="/backbone/stage3/stage3.0/stage3.0.4/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="401116" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="254" name="/backbone/stage3/stage3.0/stage3.0.4/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="401112" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="255" name="/backbone/stage3/stage3.0/stage3.0.4/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="401116" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="256" name="/backbone/stage3/stage3.0/stage3.0.4/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="257" name="Constant_503451" type="Const" version="opset1">
			<data element_type="i8" shape="96, 1, 1, 3, 3" offset="401120" size="864" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="258" name="Convert_503452" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="259" name="Constant_503453" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 1" offset="401984" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="/backbone/stage3/stage3.0/stage3.0.5/dw_start/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="/backbone/stage3/stage3.0/stage3.0.5/dw_start/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="Reshape_30934" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="402368" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="/backbone/stage3/stage3.0/stage3.0.5/dw_start/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage3/stage3.0/stage3.0.5/dw_start/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="/backbone/stage3/stage3.0/stage3.0.5/dw_start/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="402752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="265" name="/backbone/stage3/stage3.0/stage3.0.5/dw_start/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="402756" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="266" name="/backbone/stage3/stage3.0/stage3.0.5/dw_start/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="402752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="267" name="/backbone/stage3/stage3.0/stage3.0.5/dw_start/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="402756" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="268" name="/backbone/stage3/stage3.0/stage3.0.5/dw_start/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="269" name="Constant_503455" type="Const" version="opset1">
			<data element_type="i8" shape="384, 96, 1, 1" offset="402760" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="Convert_503456" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="Constant_503457" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 1" offset="439624" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="/backbone/stage3/stage3.0/stage3.0.5/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="/backbone/stage3/stage3.0/stage3.0.5/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="274" name="Reshape_30949" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="441160" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="275" name="/backbone/stage3/stage3.0/stage3.0.5/pw_exp/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage3/stage3.0/stage3.0.5/pw_exp/conv/Conv_output_0">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="/backbone/stage3/stage3.0/stage3.0.5/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stage3/stage3.0/stage3.0.5/pw_exp/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="/backbone/stage3/stage3.0/stage3.0.5/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="278" name="/backbone/stage3/stage3.0/stage3.0.5/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="442696" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="279" name="/backbone/stage3/stage3.0/stage3.0.5/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="280" name="/backbone/stage3/stage3.0/stage3.0.5/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="442696" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="281" name="/backbone/stage3/stage3.0/stage3.0.5/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="Constant_503459" type="Const" version="opset1">
			<data element_type="i8" shape="96, 384, 1, 1" offset="442700" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="283" name="Convert_503460" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="284" name="Constant_503461" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="479564" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="285" name="/backbone/stage3/stage3.0/stage3.0.5/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="286" name="/backbone/stage3/stage3.0/stage3.0.5/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="287" name="Reshape_30965" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="479948" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="288" name="/backbone/stage3/stage3.0/stage3.0.5/pw_proj/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage3/stage3.0/stage3.0.5/pw_proj/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="/backbone/stage3/stage3.0/stage3.0.5/pw_proj/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="480332" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="290" name="/backbone/stage3/stage3.0/stage3.0.5/pw_proj/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="480336" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="291" name="/backbone/stage3/stage3.0/stage3.0.5/pw_proj/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="480332" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="292" name="/backbone/stage3/stage3.0/stage3.0.5/pw_proj/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="480336" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="293" name="/backbone/stage3/stage3.0/stage3.0.5/pw_proj/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="/backbone/stage3/stage3.0/stage3.0.5/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage3/stage3.0/stage3.0.5/Add_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="295" name="/backbone/stage3/stage3.0/stage3.0.5/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="480340" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="296" name="/backbone/stage3/stage3.0/stage3.0.5/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="480344" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="297" name="/backbone/stage3/stage3.0/stage3.0.5/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="480340" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="298" name="/backbone/stage3/stage3.0/stage3.0.5/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="480344" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="299" name="/backbone/stage3/stage3.0/stage3.0.5/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="Constant_503463" type="Const" version="opset1">
			<data element_type="i8" shape="96, 1, 1, 3, 3" offset="480348" size="864" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="301" name="Convert_503464" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="Constant_503465" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 1" offset="481212" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="/backbone/stage4/stage4.0/stage4.0.0/dw_start/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="304" name="/backbone/stage4/stage4.0/stage4.0.0/dw_start/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="Reshape_31027" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="481596" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="306" name="/backbone/stage4/stage4.0/stage4.0.0/dw_start/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage4/stage4.0/stage4.0.0/dw_start/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="/backbone/stage4/stage4.0/stage4.0.0/dw_start/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="481980" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="308" name="/backbone/stage4/stage4.0/stage4.0.0/dw_start/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="481984" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="309" name="/backbone/stage4/stage4.0/stage4.0.0/dw_start/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="481980" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="310" name="/backbone/stage4/stage4.0/stage4.0.0/dw_start/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="481984" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="311" name="/backbone/stage4/stage4.0/stage4.0.0/dw_start/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="312" name="Constant_503467" type="Const" version="opset1">
			<data element_type="i8" shape="576, 96, 1, 1" offset="481988" size="55296" />
			<output>
				<port id="0" precision="I8">
					<dim>576</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="Convert_503468" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>576</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>576</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="Constant_503469" type="Const" version="opset1">
			<data element_type="f32" shape="576, 1, 1, 1" offset="537284" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="/backbone/stage4/stage4.0/stage4.0.0/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>576</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>576</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="/backbone/stage4/stage4.0/stage4.0.0/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>576</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="317" name="Reshape_31042" type="Const" version="opset1">
			<data element_type="f32" shape="1, 576, 1, 1" offset="539588" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="318" name="/backbone/stage4/stage4.0/stage4.0.0/pw_exp/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage4/stage4.0/stage4.0.0/pw_exp/conv/Conv_output_0">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="/backbone/stage4/stage4.0/stage4.0.0/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stage4/stage4.0/stage4.0.0/pw_exp/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="320" name="/backbone/stage4/stage4.0/stage4.0.0/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 576, 1, 1" offset="541892" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="321" name="/backbone/stage4/stage4.0/stage4.0.0/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 576, 1, 1" offset="544196" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="/backbone/stage4/stage4.0/stage4.0.0/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 576, 1, 1" offset="541892" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="/backbone/stage4/stage4.0/stage4.0.0/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 576, 1, 1" offset="544196" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="324" name="/backbone/stage4/stage4.0/stage4.0.0/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="Constant_503471" type="Const" version="opset1">
			<data element_type="i8" shape="576, 1, 1, 3, 3" offset="546500" size="5184" />
			<output>
				<port id="0" precision="I8">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="326" name="Convert_503472" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="327" name="Constant_503473" type="Const" version="opset1">
			<data element_type="f32" shape="576, 1, 1, 1, 1" offset="551684" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="/backbone/stage4/stage4.0/stage4.0.0/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="/backbone/stage4/stage4.0/stage4.0.0/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="2, 2" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="Reshape_31104" type="Const" version="opset1">
			<data element_type="f32" shape="1, 576, 1, 1" offset="553988" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="331" name="/backbone/stage4/stage4.0/stage4.0.0/dw_mid/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage4/stage4.0/stage4.0.0/dw_mid/conv/Conv_output_0">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="/backbone/stage4/stage4.0/stage4.0.0/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stage4/stage4.0/stage4.0.0/dw_mid/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="333" name="/backbone/stage4/stage4.0/stage4.0.0/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="334" name="/backbone/stage4/stage4.0/stage4.0.0/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="556292" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="335" name="/backbone/stage4/stage4.0/stage4.0.0/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="336" name="/backbone/stage4/stage4.0/stage4.0.0/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="556292" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="337" name="/backbone/stage4/stage4.0/stage4.0.0/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="338" name="Constant_503475" type="Const" version="opset1">
			<data element_type="i8" shape="128, 576, 1, 1" offset="556296" size="73728" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="339" name="Convert_503476" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="Constant_503477" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="630024" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="341" name="/backbone/stage4/stage4.0/stage4.0.0/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="342" name="/backbone/stage4/stage4.0/stage4.0.0/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="343" name="Reshape_31120" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="630536" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="344" name="/backbone/stage4/stage4.0/stage4.0.0/pw_proj/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage4/stage4.0/stage4.0.0/pw_proj/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="345" name="/backbone/stage4/stage4.0/stage4.0.0/pw_proj/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="631048" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="346" name="/backbone/stage4/stage4.0/stage4.0.0/pw_proj/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="631052" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="347" name="/backbone/stage4/stage4.0/stage4.0.0/pw_proj/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="631048" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="348" name="/backbone/stage4/stage4.0/stage4.0.0/pw_proj/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="631052" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="349" name="/backbone/stage4/stage4.0/stage4.0.0/pw_proj/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="350" name="Constant_503479" type="Const" version="opset1">
			<data element_type="i8" shape="128, 1, 1, 5, 5" offset="631056" size="3200" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="351" name="Convert_503480" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="352" name="Constant_503481" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1, 1" offset="634256" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="353" name="/backbone/stage4/stage4.0/stage4.0.1/dw_start/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="354" name="/backbone/stage4/stage4.0/stage4.0.1/dw_start/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="355" name="Reshape_31181" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="634768" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="356" name="/backbone/stage4/stage4.0/stage4.0.1/dw_start/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage4/stage4.0/stage4.0.1/dw_start/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="/backbone/stage4/stage4.0/stage4.0.1/dw_start/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="635280" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="358" name="/backbone/stage4/stage4.0/stage4.0.1/dw_start/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="635284" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="359" name="/backbone/stage4/stage4.0/stage4.0.1/dw_start/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="635280" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="360" name="/backbone/stage4/stage4.0/stage4.0.1/dw_start/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="635284" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="361" name="/backbone/stage4/stage4.0/stage4.0.1/dw_start/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="Constant_503483" type="Const" version="opset1">
			<data element_type="i8" shape="512, 128, 1, 1" offset="635288" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="Convert_503484" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="364" name="Constant_503485" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1" offset="700824" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="365" name="/backbone/stage4/stage4.0/stage4.0.1/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="366" name="/backbone/stage4/stage4.0/stage4.0.1/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="367" name="Reshape_31196" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="702872" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="368" name="/backbone/stage4/stage4.0/stage4.0.1/pw_exp/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage4/stage4.0/stage4.0.1/pw_exp/conv/Conv_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="/backbone/stage4/stage4.0/stage4.0.1/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stage4/stage4.0/stage4.0.1/pw_exp/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="/backbone/stage4/stage4.0/stage4.0.1/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="704920" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="371" name="/backbone/stage4/stage4.0/stage4.0.1/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="706968" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="/backbone/stage4/stage4.0/stage4.0.1/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="704920" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="373" name="/backbone/stage4/stage4.0/stage4.0.1/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="706968" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="374" name="/backbone/stage4/stage4.0/stage4.0.1/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="Constant_503487" type="Const" version="opset1">
			<data element_type="i8" shape="512, 1, 1, 5, 5" offset="709016" size="12800" />
			<output>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="376" name="Convert_503488" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="377" name="Constant_503489" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 1" offset="721816" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="378" name="/backbone/stage4/stage4.0/stage4.0.1/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="379" name="/backbone/stage4/stage4.0/stage4.0.1/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="380" name="Reshape_31258" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="723864" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="381" name="/backbone/stage4/stage4.0/stage4.0.1/dw_mid/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage4/stage4.0/stage4.0.1/dw_mid/conv/Conv_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="/backbone/stage4/stage4.0/stage4.0.1/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stage4/stage4.0/stage4.0.1/dw_mid/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="383" name="/backbone/stage4/stage4.0/stage4.0.1/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="384" name="/backbone/stage4/stage4.0/stage4.0.1/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="725912" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="385" name="/backbone/stage4/stage4.0/stage4.0.1/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="386" name="/backbone/stage4/stage4.0/stage4.0.1/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="725912" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="387" name="/backbone/stage4/stage4.0/stage4.0.1/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="388" name="Constant_503491" type="Const" version="opset1">
			<data element_type="i8" shape="128, 512, 1, 1" offset="725916" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="389" name="Convert_503492" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="390" name="Constant_503493" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="791452" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="391" name="/backbone/stage4/stage4.0/stage4.0.1/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="392" name="/backbone/stage4/stage4.0/stage4.0.1/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="393" name="Reshape_31274" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="791964" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="394" name="/backbone/stage4/stage4.0/stage4.0.1/pw_proj/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage4/stage4.0/stage4.0.1/pw_proj/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="395" name="/backbone/stage4/stage4.0/stage4.0.1/pw_proj/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="792476" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="396" name="/backbone/stage4/stage4.0/stage4.0.1/pw_proj/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="792480" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="397" name="/backbone/stage4/stage4.0/stage4.0.1/pw_proj/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="792476" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="398" name="/backbone/stage4/stage4.0/stage4.0.1/pw_proj/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="792480" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="399" name="/backbone/stage4/stage4.0/stage4.0.1/pw_proj/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="400" name="/backbone/stage4/stage4.0/stage4.0.1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage4/stage4.0/stage4.0.1/Add_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="401" name="/backbone/stage4/stage4.0/stage4.0.1/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="792484" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="402" name="/backbone/stage4/stage4.0/stage4.0.1/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="792488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="403" name="/backbone/stage4/stage4.0/stage4.0.1/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="792484" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="404" name="/backbone/stage4/stage4.0/stage4.0.1/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="792488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="405" name="/backbone/stage4/stage4.0/stage4.0.1/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="Constant_503495" type="Const" version="opset1">
			<data element_type="i8" shape="512, 128, 1, 1" offset="792492" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="407" name="Convert_503496" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="408" name="Constant_503497" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1" offset="858028" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="409" name="/backbone/stage4/stage4.0/stage4.0.2/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="/backbone/stage4/stage4.0/stage4.0.2/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="Reshape_31290" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="860076" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="412" name="/backbone/stage4/stage4.0/stage4.0.2/pw_exp/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage4/stage4.0/stage4.0.2/pw_exp/conv/Conv_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="/backbone/stage4/stage4.0/stage4.0.2/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stage4/stage4.0/stage4.0.2/pw_exp/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="414" name="/backbone/stage4/stage4.0/stage4.0.2/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="862124" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="415" name="/backbone/stage4/stage4.0/stage4.0.2/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="864172" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="416" name="/backbone/stage4/stage4.0/stage4.0.2/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="862124" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="417" name="/backbone/stage4/stage4.0/stage4.0.2/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="864172" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="418" name="/backbone/stage4/stage4.0/stage4.0.2/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="419" name="Constant_503499" type="Const" version="opset1">
			<data element_type="i8" shape="512, 1, 1, 5, 5" offset="866220" size="12800" />
			<output>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="Convert_503500" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="421" name="Constant_503501" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 1" offset="879020" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="422" name="/backbone/stage4/stage4.0/stage4.0.2/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="423" name="/backbone/stage4/stage4.0/stage4.0.2/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="424" name="Reshape_31352" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="881068" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="425" name="/backbone/stage4/stage4.0/stage4.0.2/dw_mid/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage4/stage4.0/stage4.0.2/dw_mid/conv/Conv_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="426" name="/backbone/stage4/stage4.0/stage4.0.2/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stage4/stage4.0/stage4.0.2/dw_mid/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="427" name="/backbone/stage4/stage4.0/stage4.0.2/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="428" name="/backbone/stage4/stage4.0/stage4.0.2/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="883116" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="429" name="/backbone/stage4/stage4.0/stage4.0.2/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="430" name="/backbone/stage4/stage4.0/stage4.0.2/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="883116" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="431" name="/backbone/stage4/stage4.0/stage4.0.2/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="432" name="Constant_503503" type="Const" version="opset1">
			<data element_type="i8" shape="128, 512, 1, 1" offset="883120" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="433" name="Convert_503504" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="434" name="Constant_503505" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="948656" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="435" name="/backbone/stage4/stage4.0/stage4.0.2/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="/backbone/stage4/stage4.0/stage4.0.2/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="437" name="Reshape_31368" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="949168" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="/backbone/stage4/stage4.0/stage4.0.2/pw_proj/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage4/stage4.0/stage4.0.2/pw_proj/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="/backbone/stage4/stage4.0/stage4.0.2/pw_proj/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="949680" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="440" name="/backbone/stage4/stage4.0/stage4.0.2/pw_proj/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="949684" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="441" name="/backbone/stage4/stage4.0/stage4.0.2/pw_proj/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="949680" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="442" name="/backbone/stage4/stage4.0/stage4.0.2/pw_proj/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="949684" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="443" name="/backbone/stage4/stage4.0/stage4.0.2/pw_proj/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="444" name="/backbone/stage4/stage4.0/stage4.0.2/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage4/stage4.0/stage4.0.2/Add_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="445" name="/backbone/stage4/stage4.0/stage4.0.2/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="949688" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="446" name="/backbone/stage4/stage4.0/stage4.0.2/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="949692" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="447" name="/backbone/stage4/stage4.0/stage4.0.2/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="949688" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="448" name="/backbone/stage4/stage4.0/stage4.0.2/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="949692" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="449" name="/backbone/stage4/stage4.0/stage4.0.2/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="450" name="Constant_503507" type="Const" version="opset1">
			<data element_type="i8" shape="384, 128, 1, 1" offset="949696" size="49152" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="451" name="Convert_503508" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="452" name="Constant_503509" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 1" offset="998848" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="453" name="/backbone/stage4/stage4.0/stage4.0.3/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="454" name="/backbone/stage4/stage4.0/stage4.0.3/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="Reshape_31384" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="1000384" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="456" name="/backbone/stage4/stage4.0/stage4.0.3/pw_exp/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage4/stage4.0/stage4.0.3/pw_exp/conv/Conv_output_0">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="457" name="/backbone/stage4/stage4.0/stage4.0.3/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stage4/stage4.0/stage4.0.3/pw_exp/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="458" name="/backbone/stage4/stage4.0/stage4.0.3/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="1001920" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="459" name="/backbone/stage4/stage4.0/stage4.0.3/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="1003456" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="460" name="/backbone/stage4/stage4.0/stage4.0.3/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="1001920" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="461" name="/backbone/stage4/stage4.0/stage4.0.3/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="1003456" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="462" name="/backbone/stage4/stage4.0/stage4.0.3/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="463" name="Constant_503511" type="Const" version="opset1">
			<data element_type="i8" shape="384, 1, 1, 5, 5" offset="1004992" size="9600" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="464" name="Convert_503512" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="465" name="Constant_503513" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 1, 1" offset="1014592" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="466" name="/backbone/stage4/stage4.0/stage4.0.3/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="467" name="/backbone/stage4/stage4.0/stage4.0.3/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="468" name="Reshape_31446" type="Const" version="opset1">
			<data element_type="f32" shape="1, 384, 1, 1" offset="1016128" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="469" name="/backbone/stage4/stage4.0/stage4.0.3/dw_mid/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage4/stage4.0/stage4.0.3/dw_mid/conv/Conv_output_0">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="470" name="/backbone/stage4/stage4.0/stage4.0.3/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stage4/stage4.0/stage4.0.3/dw_mid/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="471" name="/backbone/stage4/stage4.0/stage4.0.3/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="472" name="/backbone/stage4/stage4.0/stage4.0.3/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1017664" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="473" name="/backbone/stage4/stage4.0/stage4.0.3/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="474" name="/backbone/stage4/stage4.0/stage4.0.3/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1017664" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="475" name="/backbone/stage4/stage4.0/stage4.0.3/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="476" name="Constant_503515" type="Const" version="opset1">
			<data element_type="i8" shape="128, 384, 1, 1" offset="1017668" size="49152" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="Convert_503516" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="Constant_503517" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="1066820" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="/backbone/stage4/stage4.0/stage4.0.3/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="480" name="/backbone/stage4/stage4.0/stage4.0.3/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="481" name="Reshape_31462" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="1067332" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="482" name="/backbone/stage4/stage4.0/stage4.0.3/pw_proj/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage4/stage4.0/stage4.0.3/pw_proj/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="/backbone/stage4/stage4.0/stage4.0.3/pw_proj/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1067844" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="484" name="/backbone/stage4/stage4.0/stage4.0.3/pw_proj/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1067848" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="485" name="/backbone/stage4/stage4.0/stage4.0.3/pw_proj/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1067844" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="486" name="/backbone/stage4/stage4.0/stage4.0.3/pw_proj/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1067848" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="487" name="/backbone/stage4/stage4.0/stage4.0.3/pw_proj/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="488" name="/backbone/stage4/stage4.0/stage4.0.3/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage4/stage4.0/stage4.0.3/Add_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="489" name="/backbone/stage4/stage4.0/stage4.0.3/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1067852" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="490" name="/backbone/stage4/stage4.0/stage4.0.3/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1067856" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="491" name="/backbone/stage4/stage4.0/stage4.0.3/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1067852" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="492" name="/backbone/stage4/stage4.0/stage4.0.3/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1067856" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="493" name="/backbone/stage4/stage4.0/stage4.0.3/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="Constant_503519" type="Const" version="opset1">
			<data element_type="i8" shape="512, 128, 1, 1" offset="1067860" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="495" name="Convert_503520" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="496" name="Constant_503521" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1" offset="1133396" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="497" name="/backbone/stage4/stage4.0/stage4.0.4/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="498" name="/backbone/stage4/stage4.0/stage4.0.4/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="499" name="Reshape_31478" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1135444" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="500" name="/backbone/stage4/stage4.0/stage4.0.4/pw_exp/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage4/stage4.0/stage4.0.4/pw_exp/conv/Conv_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="501" name="/backbone/stage4/stage4.0/stage4.0.4/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stage4/stage4.0/stage4.0.4/pw_exp/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="502" name="/backbone/stage4/stage4.0/stage4.0.4/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1137492" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="503" name="/backbone/stage4/stage4.0/stage4.0.4/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1139540" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="504" name="/backbone/stage4/stage4.0/stage4.0.4/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1137492" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="505" name="/backbone/stage4/stage4.0/stage4.0.4/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1139540" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="506" name="/backbone/stage4/stage4.0/stage4.0.4/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="507" name="Constant_503523" type="Const" version="opset1">
			<data element_type="i8" shape="512, 1, 1, 3, 3" offset="1141588" size="4608" />
			<output>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="508" name="Convert_503524" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="509" name="Constant_503525" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 1" offset="1146196" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="510" name="/backbone/stage4/stage4.0/stage4.0.4/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="511" name="/backbone/stage4/stage4.0/stage4.0.4/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="512" name="Reshape_31540" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1148244" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="513" name="/backbone/stage4/stage4.0/stage4.0.4/dw_mid/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage4/stage4.0/stage4.0.4/dw_mid/conv/Conv_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="514" name="/backbone/stage4/stage4.0/stage4.0.4/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stage4/stage4.0/stage4.0.4/dw_mid/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="515" name="/backbone/stage4/stage4.0/stage4.0.4/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="516" name="/backbone/stage4/stage4.0/stage4.0.4/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1150292" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="517" name="/backbone/stage4/stage4.0/stage4.0.4/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="518" name="/backbone/stage4/stage4.0/stage4.0.4/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1150292" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="519" name="/backbone/stage4/stage4.0/stage4.0.4/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="520" name="Constant_503527" type="Const" version="opset1">
			<data element_type="i8" shape="128, 512, 1, 1" offset="1150296" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="521" name="Convert_503528" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="522" name="Constant_503529" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="1215832" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="523" name="/backbone/stage4/stage4.0/stage4.0.4/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="524" name="/backbone/stage4/stage4.0/stage4.0.4/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="Reshape_31556" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="1216344" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="/backbone/stage4/stage4.0/stage4.0.4/pw_proj/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage4/stage4.0/stage4.0.4/pw_proj/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="527" name="/backbone/stage4/stage4.0/stage4.0.4/pw_proj/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1216856" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="528" name="/backbone/stage4/stage4.0/stage4.0.4/pw_proj/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1216860" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="529" name="/backbone/stage4/stage4.0/stage4.0.4/pw_proj/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1216856" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="530" name="/backbone/stage4/stage4.0/stage4.0.4/pw_proj/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1216860" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="531" name="/backbone/stage4/stage4.0/stage4.0.4/pw_proj/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="532" name="/backbone/stage4/stage4.0/stage4.0.4/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage4/stage4.0/stage4.0.4/Add_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="533" name="/backbone/stage4/stage4.0/stage4.0.4/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1216864" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="534" name="/backbone/stage4/stage4.0/stage4.0.4/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1216868" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="535" name="/backbone/stage4/stage4.0/stage4.0.4/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1216864" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="536" name="/backbone/stage4/stage4.0/stage4.0.4/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1216868" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="537" name="/backbone/stage4/stage4.0/stage4.0.4/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="538" name="Constant_503531" type="Const" version="opset1">
			<data element_type="i8" shape="512, 128, 1, 1" offset="1216872" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="Convert_503532" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="540" name="Constant_503533" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1" offset="1282408" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="541" name="/backbone/stage4/stage4.0/stage4.0.5/pw_exp/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="542" name="/backbone/stage4/stage4.0/stage4.0.5/pw_exp/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="543" name="Reshape_31572" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1284456" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="544" name="/backbone/stage4/stage4.0/stage4.0.5/pw_exp/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage4/stage4.0/stage4.0.5/pw_exp/conv/Conv_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="545" name="/backbone/stage4/stage4.0/stage4.0.5/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stage4/stage4.0/stage4.0.5/pw_exp/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="546" name="/backbone/stage4/stage4.0/stage4.0.5/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="704920" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="547" name="/backbone/stage4/stage4.0/stage4.0.5/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1286504" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="548" name="/backbone/stage4/stage4.0/stage4.0.5/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="704920" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="549" name="/backbone/stage4/stage4.0/stage4.0.5/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1286504" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="550" name="/backbone/stage4/stage4.0/stage4.0.5/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="Constant_503535" type="Const" version="opset1">
			<data element_type="i8" shape="512, 1, 1, 3, 3" offset="1288552" size="4608" />
			<output>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="Convert_503536" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="553" name="Constant_503537" type="Const" version="opset1">
			<data element_type="f32" shape="512, 1, 1, 1, 1" offset="1293160" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="554" name="/backbone/stage4/stage4.0/stage4.0.5/dw_mid/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="555" name="/backbone/stage4/stage4.0/stage4.0.5/dw_mid/conv/Conv/WithoutBiases" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="556" name="Reshape_31634" type="Const" version="opset1">
			<data element_type="f32" shape="1, 512, 1, 1" offset="1295208" size="2048" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="557" name="/backbone/stage4/stage4.0/stage4.0.5/dw_mid/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage4/stage4.0/stage4.0.5/dw_mid/conv/Conv_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="558" name="/backbone/stage4/stage4.0/stage4.0.5/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stage4/stage4.0/stage4.0.5/dw_mid/bn/act/Relu_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="559" name="/backbone/stage4/stage4.0/stage4.0.5/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="560" name="/backbone/stage4/stage4.0/stage4.0.5/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1297256" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="561" name="/backbone/stage4/stage4.0/stage4.0.5/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="562" name="/backbone/stage4/stage4.0/stage4.0.5/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1297256" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="563" name="/backbone/stage4/stage4.0/stage4.0.5/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="564" name="Constant_503539" type="Const" version="opset1">
			<data element_type="i8" shape="128, 512, 1, 1" offset="1297260" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="565" name="Convert_503540" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="566" name="Constant_503541" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="1362796" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="567" name="/backbone/stage4/stage4.0/stage4.0.5/pw_proj/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="568" name="/backbone/stage4/stage4.0/stage4.0.5/pw_proj/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="569" name="Reshape_31650" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="1363308" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="570" name="/backbone/stage4/stage4.0/stage4.0.5/pw_proj/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage4/stage4.0/stage4.0.5/pw_proj/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="571" name="/backbone/stage4/stage4.0/stage4.0.5/pw_proj/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1363820" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="572" name="/backbone/stage4/stage4.0/stage4.0.5/pw_proj/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1363824" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="573" name="/backbone/stage4/stage4.0/stage4.0.5/pw_proj/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1363820" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="574" name="/backbone/stage4/stage4.0/stage4.0.5/pw_proj/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1363824" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="575" name="/backbone/stage4/stage4.0/stage4.0.5/pw_proj/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="576" name="/backbone/stage4/stage4.0/stage4.0.5/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stage4/stage4.0/stage4.0.5/Add_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="577" name="/backbone/stage4/stage4.0/stage4.0.5/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1363828" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="578" name="/backbone/stage4/stage4.0/stage4.0.5/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1363832" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="579" name="/backbone/stage4/stage4.0/stage4.0.5/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1363828" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="580" name="/backbone/stage4/stage4.0/stage4.0.5/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1363832" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="581" name="/backbone/stage4/stage4.0/stage4.0.5/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="582" name="/neck/upsample_layers.0/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="1363836" size="16" />
			<output>
				<port id="0" precision="FP32" names="/neck/upsample_layers.0/Constant_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="583" name="/neck/upsample_layers.0/Resize" type="Interpolate" version="opset11">
			<data mode="nearest" shape_calculation_mode="scales" coordinate_transformation_mode="asymmetric" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/upsample_layers.0/Resize_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="584" name="/neck/upsample_layers.0/Resize/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="480340" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="585" name="/neck/upsample_layers.0/Resize/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="480344" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="586" name="/neck/upsample_layers.0/Resize/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="480340" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="587" name="/neck/upsample_layers.0/Resize/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="480344" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="588" name="/neck/upsample_layers.0/Resize/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="589" name="/neck/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/Concat_output_0">
					<dim>1</dim>
					<dim>224</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="590" name="Constant_503543" type="Const" version="opset1">
			<data element_type="i8" shape="96, 224, 1, 1" offset="1363852" size="21504" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>224</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="591" name="Convert_503544" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>224</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>224</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="592" name="Constant_503545" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="1385356" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="593" name="/neck/top_down_layers.0/main_conv/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>224</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>224</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="594" name="/neck/top_down_layers.0/main_conv/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>224</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>224</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="595" name="Reshape_31670" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="1385740" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="596" name="/neck/top_down_layers.0/main_conv/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/top_down_layers.0/main_conv/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="597" name="/neck/top_down_layers.0/main_conv/activate/Mul/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1386124" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="598" name="/neck/top_down_layers.0/main_conv/activate/Mul/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1386128" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="599" name="/neck/top_down_layers.0/main_conv/activate/Mul/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1386124" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="600" name="/neck/top_down_layers.0/main_conv/activate/Mul/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1386128" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="601" name="/neck/top_down_layers.0/main_conv/activate/Mul/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="602" name="/neck/top_down_layers.0/main_conv/activate/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/neck/top_down_layers.0/main_conv/activate/Sigmoid_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="603" name="/neck/top_down_layers.0/main_conv/activate/Sigmoid/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="604" name="/neck/top_down_layers.0/main_conv/activate/Sigmoid/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1386132" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="605" name="/neck/top_down_layers.0/main_conv/activate/Sigmoid/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="606" name="/neck/top_down_layers.0/main_conv/activate/Sigmoid/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1386132" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="607" name="/neck/top_down_layers.0/main_conv/activate/Sigmoid/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="608" name="/neck/top_down_layers.0/main_conv/activate/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/top_down_layers.0/main_conv/activate/Mul_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="609" name="/neck/top_down_layers.0/main_conv/activate/Mul/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1386136" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="610" name="/neck/top_down_layers.0/main_conv/activate/Mul/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1386140" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="611" name="/neck/top_down_layers.0/main_conv/activate/Mul/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1386136" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="612" name="/neck/top_down_layers.0/main_conv/activate/Mul/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1386140" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="613" name="/neck/top_down_layers.0/main_conv/activate/Mul/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="614" name="Constant_31675" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="615" name="Constant_423" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1386152" size="16" />
			<output>
				<port id="0" precision="I64" names="onnx::Split_480">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="616" name="/neck/top_down_layers.0/Split" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/neck/top_down_layers.0/Split_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="4" precision="FP32" names="/neck/top_down_layers.0/Split_output_1">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="617" name="Constant_503547" type="Const" version="opset1">
			<data element_type="i8" shape="48, 48, 3, 3" offset="1386168" size="20736" />
			<output>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="618" name="Convert_503548" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="619" name="Constant_503549" type="Const" version="opset1">
			<data element_type="f32" shape="48, 1, 1, 1" offset="1406904" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="620" name="/neck/top_down_layers.0/blocks.0/conv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="621" name="/neck/top_down_layers.0/blocks.0/conv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="622" name="Reshape_31690" type="Const" version="opset1">
			<data element_type="f32" shape="1, 48, 1, 1" offset="1407096" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="623" name="/neck/top_down_layers.0/blocks.0/conv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/top_down_layers.0/blocks.0/conv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="624" name="/neck/top_down_layers.0/blocks.0/conv1/activate/Mul/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1407288" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="625" name="/neck/top_down_layers.0/blocks.0/conv1/activate/Mul/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1407292" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="626" name="/neck/top_down_layers.0/blocks.0/conv1/activate/Mul/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1407288" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="627" name="/neck/top_down_layers.0/blocks.0/conv1/activate/Mul/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1407292" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="628" name="/neck/top_down_layers.0/blocks.0/conv1/activate/Mul/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="629" name="/neck/top_down_layers.0/blocks.0/conv1/activate/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/neck/top_down_layers.0/blocks.0/conv1/activate/Sigmoid_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="630" name="/neck/top_down_layers.0/blocks.0/conv1/activate/Sigmoid/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="631" name="/neck/top_down_layers.0/blocks.0/conv1/activate/Sigmoid/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1407296" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="632" name="/neck/top_down_layers.0/blocks.0/conv1/activate/Sigmoid/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="633" name="/neck/top_down_layers.0/blocks.0/conv1/activate/Sigmoid/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1407296" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="634" name="/neck/top_down_layers.0/blocks.0/conv1/activate/Sigmoid/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="635" name="/neck/top_down_layers.0/blocks.0/conv1/activate/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/top_down_layers.0/blocks.0/conv1/activate/Mul_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="636" name="/neck/top_down_layers.0/blocks.0/conv1/activate/Mul/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1407300" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="637" name="/neck/top_down_layers.0/blocks.0/conv1/activate/Mul/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1407304" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="638" name="/neck/top_down_layers.0/blocks.0/conv1/activate/Mul/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1407300" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="639" name="/neck/top_down_layers.0/blocks.0/conv1/activate/Mul/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1407304" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="640" name="/neck/top_down_layers.0/blocks.0/conv1/activate/Mul/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="641" name="Constant_503551" type="Const" version="opset1">
			<data element_type="i8" shape="48, 48, 3, 3" offset="1407308" size="20736" />
			<output>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="642" name="Convert_503552" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="643" name="Constant_503553" type="Const" version="opset1">
			<data element_type="f32" shape="48, 1, 1, 1" offset="1428044" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="644" name="/neck/top_down_layers.0/blocks.0/conv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="645" name="/neck/top_down_layers.0/blocks.0/conv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="646" name="Reshape_31707" type="Const" version="opset1">
			<data element_type="f32" shape="1, 48, 1, 1" offset="1428236" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="647" name="/neck/top_down_layers.0/blocks.0/conv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/top_down_layers.0/blocks.0/conv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="648" name="/neck/top_down_layers.0/blocks.0/conv2/activate/Mul/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1428428" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="649" name="/neck/top_down_layers.0/blocks.0/conv2/activate/Mul/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1428432" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="650" name="/neck/top_down_layers.0/blocks.0/conv2/activate/Mul/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1428428" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="651" name="/neck/top_down_layers.0/blocks.0/conv2/activate/Mul/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1428432" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="652" name="/neck/top_down_layers.0/blocks.0/conv2/activate/Mul/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="653" name="/neck/top_down_layers.0/blocks.0/conv2/activate/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/neck/top_down_layers.0/blocks.0/conv2/activate/Sigmoid_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="654" name="/neck/top_down_layers.0/blocks.0/conv2/activate/Sigmoid/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="655" name="/neck/top_down_layers.0/blocks.0/conv2/activate/Sigmoid/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1428436" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="656" name="/neck/top_down_layers.0/blocks.0/conv2/activate/Sigmoid/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="657" name="/neck/top_down_layers.0/blocks.0/conv2/activate/Sigmoid/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1428436" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="658" name="/neck/top_down_layers.0/blocks.0/conv2/activate/Sigmoid/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="659" name="/neck/top_down_layers.0/blocks.0/conv2/activate/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/top_down_layers.0/blocks.0/conv2/activate/Mul_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="660" name="/neck/top_down_layers.0/blocks.0/conv2/activate/Mul/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1386136" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="661" name="/neck/top_down_layers.0/blocks.0/conv2/activate/Mul/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1386140" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="662" name="/neck/top_down_layers.0/blocks.0/conv2/activate/Mul/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1386136" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="663" name="/neck/top_down_layers.0/blocks.0/conv2/activate/Mul/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1386140" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="664" name="/neck/top_down_layers.0/blocks.0/conv2/activate/Mul/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="665" name="/neck/top_down_layers.0/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/neck/top_down_layers.0/Concat_output_0">
					<dim>1</dim>
					<dim>144</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="666" name="Constant_503555" type="Const" version="opset1">
			<data element_type="i8" shape="96, 144, 1, 1" offset="1428440" size="13824" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="667" name="Convert_503556" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="668" name="Constant_503557" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="1442264" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="669" name="/neck/top_down_layers.0/final_conv/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="670" name="/neck/top_down_layers.0/final_conv/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="671" name="Reshape_31725" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="1442648" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="672" name="/neck/top_down_layers.0/final_conv/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/top_down_layers.0/final_conv/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="673" name="/neck/top_down_layers.0/final_conv/activate/Mul/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1443032" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="674" name="/neck/top_down_layers.0/final_conv/activate/Mul/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1443036" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="675" name="/neck/top_down_layers.0/final_conv/activate/Mul/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1443032" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="676" name="/neck/top_down_layers.0/final_conv/activate/Mul/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1443036" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="677" name="/neck/top_down_layers.0/final_conv/activate/Mul/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="678" name="/neck/top_down_layers.0/final_conv/activate/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/neck/top_down_layers.0/final_conv/activate/Sigmoid_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="679" name="/neck/top_down_layers.0/final_conv/activate/Sigmoid/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="680" name="/neck/top_down_layers.0/final_conv/activate/Sigmoid/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1443040" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="681" name="/neck/top_down_layers.0/final_conv/activate/Sigmoid/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="682" name="/neck/top_down_layers.0/final_conv/activate/Sigmoid/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1443040" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="683" name="/neck/top_down_layers.0/final_conv/activate/Sigmoid/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="684" name="/neck/top_down_layers.0/final_conv/activate/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/top_down_layers.0/final_conv/activate/Mul_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="685" name="/neck/top_down_layers.0/final_conv/activate/Mul/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1443044" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="686" name="/neck/top_down_layers.0/final_conv/activate/Mul/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1443048" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="687" name="/neck/top_down_layers.0/final_conv/activate/Mul/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1443044" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="688" name="/neck/top_down_layers.0/final_conv/activate/Mul/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1443048" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="689" name="/neck/top_down_layers.0/final_conv/activate/Mul/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="690" name="/neck/upsample_layers.1/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="1363836" size="16" />
			<output>
				<port id="0" precision="FP32" names="/neck/upsample_layers.1/Constant_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="691" name="/neck/upsample_layers.1/Resize" type="Interpolate" version="opset11">
			<data mode="nearest" shape_calculation_mode="scales" coordinate_transformation_mode="asymmetric" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/upsample_layers.1/Resize_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="692" name="/neck/upsample_layers.1/Resize/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1443052" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="693" name="/neck/upsample_layers.1/Resize/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1443056" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="694" name="/neck/upsample_layers.1/Resize/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1443052" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="695" name="/neck/upsample_layers.1/Resize/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1443056" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="696" name="/neck/upsample_layers.1/Resize/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="697" name="/neck/Concat_1/fq_input_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1443052" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="698" name="/neck/Concat_1/fq_input_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1443056" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="699" name="/neck/Concat_1/fq_input_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1443052" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="700" name="/neck/Concat_1/fq_input_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1443056" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="701" name="/neck/Concat_1/fq_input_1" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="702" name="/neck/Concat_1" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/Concat_1_output_0">
					<dim>1</dim>
					<dim>160</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="703" name="Constant_503559" type="Const" version="opset1">
			<data element_type="i8" shape="64, 160, 1, 1" offset="1443060" size="10240" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="704" name="Convert_503560" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="705" name="Constant_503561" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="1453300" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="706" name="/neck/top_down_layers.1/main_conv/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="707" name="/neck/top_down_layers.1/main_conv/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="708" name="Reshape_31746" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="1453556" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="709" name="/neck/top_down_layers.1/main_conv/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/top_down_layers.1/main_conv/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="710" name="/neck/top_down_layers.1/main_conv/activate/Mul/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1453812" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="711" name="/neck/top_down_layers.1/main_conv/activate/Mul/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1453816" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="712" name="/neck/top_down_layers.1/main_conv/activate/Mul/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1453812" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="713" name="/neck/top_down_layers.1/main_conv/activate/Mul/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1453816" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="714" name="/neck/top_down_layers.1/main_conv/activate/Mul/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="715" name="/neck/top_down_layers.1/main_conv/activate/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/neck/top_down_layers.1/main_conv/activate/Sigmoid_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="716" name="/neck/top_down_layers.1/main_conv/activate/Sigmoid/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="717" name="/neck/top_down_layers.1/main_conv/activate/Sigmoid/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1453820" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="718" name="/neck/top_down_layers.1/main_conv/activate/Sigmoid/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="719" name="/neck/top_down_layers.1/main_conv/activate/Sigmoid/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1453820" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="720" name="/neck/top_down_layers.1/main_conv/activate/Sigmoid/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="721" name="/neck/top_down_layers.1/main_conv/activate/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/top_down_layers.1/main_conv/activate/Mul_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="722" name="/neck/top_down_layers.1/main_conv/activate/Mul/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1453824" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="723" name="/neck/top_down_layers.1/main_conv/activate/Mul/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1453828" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="724" name="/neck/top_down_layers.1/main_conv/activate/Mul/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1453824" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="725" name="/neck/top_down_layers.1/main_conv/activate/Mul/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1453828" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="726" name="/neck/top_down_layers.1/main_conv/activate/Mul/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="727" name="Constant_31751" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="728" name="Constant_441" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1453832" size="16" />
			<output>
				<port id="0" precision="I64" names="onnx::Split_502">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="729" name="/neck/top_down_layers.1/Split" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/neck/top_down_layers.1/Split_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="4" precision="FP32" names="/neck/top_down_layers.1/Split_output_1">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="730" name="Constant_503563" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 3, 3" offset="1453848" size="9216" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="731" name="Convert_503564" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="732" name="Constant_503565" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="1463064" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="733" name="/neck/top_down_layers.1/blocks.0/conv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="734" name="/neck/top_down_layers.1/blocks.0/conv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="735" name="Reshape_31766" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="1463192" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="736" name="/neck/top_down_layers.1/blocks.0/conv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/top_down_layers.1/blocks.0/conv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="737" name="/neck/top_down_layers.1/blocks.0/conv1/activate/Mul/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1463320" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="738" name="/neck/top_down_layers.1/blocks.0/conv1/activate/Mul/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1463324" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="739" name="/neck/top_down_layers.1/blocks.0/conv1/activate/Mul/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1463320" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="740" name="/neck/top_down_layers.1/blocks.0/conv1/activate/Mul/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1463324" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="741" name="/neck/top_down_layers.1/blocks.0/conv1/activate/Mul/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="742" name="/neck/top_down_layers.1/blocks.0/conv1/activate/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/neck/top_down_layers.1/blocks.0/conv1/activate/Sigmoid_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="743" name="/neck/top_down_layers.1/blocks.0/conv1/activate/Sigmoid/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="744" name="/neck/top_down_layers.1/blocks.0/conv1/activate/Sigmoid/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1463328" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="745" name="/neck/top_down_layers.1/blocks.0/conv1/activate/Sigmoid/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="746" name="/neck/top_down_layers.1/blocks.0/conv1/activate/Sigmoid/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1463328" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="747" name="/neck/top_down_layers.1/blocks.0/conv1/activate/Sigmoid/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="748" name="/neck/top_down_layers.1/blocks.0/conv1/activate/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/top_down_layers.1/blocks.0/conv1/activate/Mul_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="749" name="/neck/top_down_layers.1/blocks.0/conv1/activate/Mul/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1463332" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="750" name="/neck/top_down_layers.1/blocks.0/conv1/activate/Mul/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1463336" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="751" name="/neck/top_down_layers.1/blocks.0/conv1/activate/Mul/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1463332" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="752" name="/neck/top_down_layers.1/blocks.0/conv1/activate/Mul/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1463336" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="753" name="/neck/top_down_layers.1/blocks.0/conv1/activate/Mul/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="754" name="Constant_503567" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 3, 3" offset="1463340" size="9216" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="755" name="Convert_503568" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="756" name="Constant_503569" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="1472556" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="757" name="/neck/top_down_layers.1/blocks.0/conv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="758" name="/neck/top_down_layers.1/blocks.0/conv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="759" name="Reshape_31783" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="1472684" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="760" name="/neck/top_down_layers.1/blocks.0/conv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/top_down_layers.1/blocks.0/conv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="761" name="/neck/top_down_layers.1/blocks.0/conv2/activate/Mul/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1472812" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="762" name="/neck/top_down_layers.1/blocks.0/conv2/activate/Mul/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1472816" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="763" name="/neck/top_down_layers.1/blocks.0/conv2/activate/Mul/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1472812" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="764" name="/neck/top_down_layers.1/blocks.0/conv2/activate/Mul/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1472816" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="765" name="/neck/top_down_layers.1/blocks.0/conv2/activate/Mul/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="766" name="/neck/top_down_layers.1/blocks.0/conv2/activate/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/neck/top_down_layers.1/blocks.0/conv2/activate/Sigmoid_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="767" name="/neck/top_down_layers.1/blocks.0/conv2/activate/Sigmoid/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="768" name="/neck/top_down_layers.1/blocks.0/conv2/activate/Sigmoid/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1472820" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="769" name="/neck/top_down_layers.1/blocks.0/conv2/activate/Sigmoid/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="770" name="/neck/top_down_layers.1/blocks.0/conv2/activate/Sigmoid/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1472820" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="771" name="/neck/top_down_layers.1/blocks.0/conv2/activate/Sigmoid/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="772" name="/neck/top_down_layers.1/blocks.0/conv2/activate/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/top_down_layers.1/blocks.0/conv2/activate/Mul_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="773" name="/neck/top_down_layers.1/blocks.0/conv2/activate/Mul/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1453824" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="774" name="/neck/top_down_layers.1/blocks.0/conv2/activate/Mul/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1453828" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="775" name="/neck/top_down_layers.1/blocks.0/conv2/activate/Mul/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1453824" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="776" name="/neck/top_down_layers.1/blocks.0/conv2/activate/Mul/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1453828" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="777" name="/neck/top_down_layers.1/blocks.0/conv2/activate/Mul/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="778" name="/neck/top_down_layers.1/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/neck/top_down_layers.1/Concat_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="779" name="Constant_503571" type="Const" version="opset1">
			<data element_type="i8" shape="64, 96, 1, 1" offset="1472824" size="6144" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="780" name="Convert_503572" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="781" name="Constant_503573" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="1478968" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="782" name="/neck/top_down_layers.1/final_conv/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="783" name="/neck/top_down_layers.1/final_conv/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="784" name="Reshape_31801" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="1479224" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="785" name="/neck/top_down_layers.1/final_conv/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/top_down_layers.1/final_conv/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="786" name="/neck/top_down_layers.1/final_conv/activate/Mul/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1479480" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="787" name="/neck/top_down_layers.1/final_conv/activate/Mul/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1479484" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="788" name="/neck/top_down_layers.1/final_conv/activate/Mul/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1479480" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="789" name="/neck/top_down_layers.1/final_conv/activate/Mul/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1479484" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="790" name="/neck/top_down_layers.1/final_conv/activate/Mul/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="791" name="/neck/top_down_layers.1/final_conv/activate/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/neck/top_down_layers.1/final_conv/activate/Sigmoid_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="792" name="/neck/top_down_layers.1/final_conv/activate/Sigmoid/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="793" name="/neck/top_down_layers.1/final_conv/activate/Sigmoid/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1479488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="794" name="/neck/top_down_layers.1/final_conv/activate/Sigmoid/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="795" name="/neck/top_down_layers.1/final_conv/activate/Sigmoid/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1479488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="796" name="/neck/top_down_layers.1/final_conv/activate/Sigmoid/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="797" name="/neck/top_down_layers.1/final_conv/activate/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/top_down_layers.1/final_conv/activate/Mul_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="798" name="/cls_preds.0/cls_preds.0.0/conv/Conv/WithoutBiases/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1479492" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="799" name="/cls_preds.0/cls_preds.0.0/conv/Conv/WithoutBiases/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1479496" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="800" name="/cls_preds.0/cls_preds.0.0/conv/Conv/WithoutBiases/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1479492" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="801" name="/cls_preds.0/cls_preds.0.0/conv/Conv/WithoutBiases/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1479496" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="802" name="/cls_preds.0/cls_preds.0.0/conv/Conv/WithoutBiases/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="803" name="Constant_503575" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 3, 3" offset="1479500" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="804" name="Convert_503576" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="805" name="Constant_503577" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="1516364" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="806" name="/cls_preds.0/cls_preds.0.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="807" name="/cls_preds.0/cls_preds.0.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="808" name="Reshape_31997" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="1516620" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="809" name="/cls_preds.0/cls_preds.0.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/cls_preds.0/cls_preds.0.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="810" name="/cls_preds.0/cls_preds.0.0/activate/Mul/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1516876" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="811" name="/cls_preds.0/cls_preds.0.0/activate/Mul/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1516880" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="812" name="/cls_preds.0/cls_preds.0.0/activate/Mul/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1516876" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="813" name="/cls_preds.0/cls_preds.0.0/activate/Mul/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1516880" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="814" name="/cls_preds.0/cls_preds.0.0/activate/Mul/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="815" name="/cls_preds.0/cls_preds.0.0/activate/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/cls_preds.0/cls_preds.0.0/activate/Sigmoid_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="816" name="/cls_preds.0/cls_preds.0.0/activate/Sigmoid/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="817" name="/cls_preds.0/cls_preds.0.0/activate/Sigmoid/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1516884" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="818" name="/cls_preds.0/cls_preds.0.0/activate/Sigmoid/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="819" name="/cls_preds.0/cls_preds.0.0/activate/Sigmoid/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1516884" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="820" name="/cls_preds.0/cls_preds.0.0/activate/Sigmoid/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="821" name="/cls_preds.0/cls_preds.0.0/activate/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/cls_preds.0/cls_preds.0.0/activate/Mul_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="822" name="/cls_preds.0/cls_preds.0.0/activate/Mul/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1443052" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="823" name="/cls_preds.0/cls_preds.0.0/activate/Mul/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1516888" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="824" name="/cls_preds.0/cls_preds.0.0/activate/Mul/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1443052" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="825" name="/cls_preds.0/cls_preds.0.0/activate/Mul/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1516888" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="826" name="/cls_preds.0/cls_preds.0.0/activate/Mul/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="827" name="Constant_503579" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 3, 3" offset="1516892" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="828" name="Convert_503580" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="829" name="Constant_503581" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="1553756" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="830" name="/cls_preds.0/cls_preds.0.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="831" name="/cls_preds.0/cls_preds.0.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="832" name="Reshape_32014" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="1554012" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="833" name="/cls_preds.0/cls_preds.0.1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/cls_preds.0/cls_preds.0.1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="834" name="/cls_preds.0/cls_preds.0.1/activate/Mul/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1554268" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="835" name="/cls_preds.0/cls_preds.0.1/activate/Mul/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1554272" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="836" name="/cls_preds.0/cls_preds.0.1/activate/Mul/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1554268" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="837" name="/cls_preds.0/cls_preds.0.1/activate/Mul/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1554272" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="838" name="/cls_preds.0/cls_preds.0.1/activate/Mul/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="839" name="/cls_preds.0/cls_preds.0.1/activate/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/cls_preds.0/cls_preds.0.1/activate/Sigmoid_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="840" name="/cls_preds.0/cls_preds.0.1/activate/Sigmoid/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="841" name="/cls_preds.0/cls_preds.0.1/activate/Sigmoid/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1554276" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="842" name="/cls_preds.0/cls_preds.0.1/activate/Sigmoid/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="843" name="/cls_preds.0/cls_preds.0.1/activate/Sigmoid/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1554276" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="844" name="/cls_preds.0/cls_preds.0.1/activate/Sigmoid/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="845" name="/cls_preds.0/cls_preds.0.1/activate/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/cls_preds.0/cls_preds.0.1/activate/Mul_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="846" name="detector.bbox_head.head_module.cls_preds.0.2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="5, 64, 1, 1" offset="1554280" size="1280" />
			<output>
				<port id="0" precision="FP32" names="detector.bbox_head.head_module.cls_preds.0.2.weight">
					<dim>5</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="847" name="/cls_preds.0/cls_preds.0.2/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>5</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="848" name="Reshape_32031" type="Const" version="opset1">
			<data element_type="f32" shape="1, 5, 1, 1" offset="1555560" size="20" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="849" name="/cls_preds.0/cls_preds.0.2/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/cls_preds.0/cls_preds.0.2/Conv_output_0">
					<dim>1</dim>
					<dim>5</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="850" name="/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Sigmoid_output_0">
					<dim>1</dim>
					<dim>5</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="851" name="Constant_32648" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1555584" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="852" name="/Transpose_4" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Transpose_4_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="853" name="/Concat_20" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1555616" size="24" />
			<output>
				<port id="0" precision="I64" names="/Concat_20_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="854" name="/Reshape_18" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Reshape_18_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="855" name="Constant_32034" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="856" name="/ReduceMax" type="ReduceMax" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/ReduceMax_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="857" name="/Greater" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="/Greater_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="858" name="/Cast_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="BOOL">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_1_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="859" name="/Concat_1" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555640" size="8" />
			<output>
				<port id="0" precision="I64" names="/Concat_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="860" name="/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Reshape_1_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="861" name="/NonZero" type="NonZero" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/NonZero_output_0">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="862" name="Constant_32069" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1555648" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="863" name="/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Transpose_1_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="864" name="/Constant_2" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_2_output_0" />
			</output>
		</layer>
		<layer id="865" name="Constant_32071" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="866" name="/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="867" name="Constant_32098" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="868" name="Constant_522" type="Const" version="opset1">
			<data element_type="i64" shape="21" offset="1555672" size="168" />
			<output>
				<port id="0" precision="I64" names="onnx::Gather_588">
					<dim>21</dim>
				</port>
			</output>
		</layer>
		<layer id="869" name="/Constant_12" type="Const" version="opset1">
			<data element_type="i64" shape="21" offset="1555672" size="168" />
			<output>
				<port id="0" precision="I64" names="/Constant_12_output_0">
					<dim>21</dim>
				</port>
			</output>
		</layer>
		<layer id="870" name="/Shape_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="871" name="/Constant_11" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_11_output_0" />
			</output>
		</layer>
		<layer id="872" name="Constant_32076" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="873" name="/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_1_output_0" />
			</output>
		</layer>
		<layer id="874" name="/Less" type="Less" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>21</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="/Less_output_0">
					<dim>21</dim>
				</port>
			</output>
		</layer>
		<layer id="875" name="/Cast_2" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>21</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_2_output_0">
					<dim>21</dim>
				</port>
			</output>
		</layer>
		<layer id="876" name="Range_32087" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="877" name="/ReduceSum" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="I64">
					<dim>21</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/ReduceSum_output_0" />
			</output>
		</layer>
		<layer id="878" name="Constant_32091" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="879" name="/Gather_2" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>21</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_2_output_0" />
			</output>
		</layer>
		<layer id="880" name="/Sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/Sub_1_output_0" />
			</output>
		</layer>
		<layer id="881" name="Constant_532" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_598">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="882" name="/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="883" name="/Concat_2" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Concat_2_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="884" name="/ConstantOfShape" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/ConstantOfShape_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="885" name="/Concat_3" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_3_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="886" name="/Constant_103" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_103_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="887" name="/Constant_104" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_104_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="888" name="/Unsqueeze_11" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_11_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="889" name="/Constant_105" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_105_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="890" name="/Constant_102" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_102_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="891" name="/Slice_13" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/Slice_13_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="892" name="Constant_32680" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="893" name="/Gather_18" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="/Gather_18_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="894" name="/neck/downsample_layers.0/conv/Conv/WithoutBiases/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1479492" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="895" name="/neck/downsample_layers.0/conv/Conv/WithoutBiases/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1479496" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="896" name="/neck/downsample_layers.0/conv/Conv/WithoutBiases/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1479492" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="897" name="/neck/downsample_layers.0/conv/Conv/WithoutBiases/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1479496" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="898" name="/neck/downsample_layers.0/conv/Conv/WithoutBiases/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="899" name="Constant_503583" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 3, 3" offset="1555840" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="900" name="Convert_503584" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="901" name="Constant_503585" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="1592704" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="902" name="/neck/downsample_layers.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="903" name="/neck/downsample_layers.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="904" name="Reshape_31818" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="1592960" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="905" name="/neck/downsample_layers.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/downsample_layers.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="906" name="/neck/downsample_layers.0/activate/Mul/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1593216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="907" name="/neck/downsample_layers.0/activate/Mul/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1593220" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="908" name="/neck/downsample_layers.0/activate/Mul/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1593216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="909" name="/neck/downsample_layers.0/activate/Mul/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1593220" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="910" name="/neck/downsample_layers.0/activate/Mul/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="911" name="/neck/downsample_layers.0/activate/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/neck/downsample_layers.0/activate/Sigmoid_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="912" name="/neck/downsample_layers.0/activate/Sigmoid/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="913" name="/neck/downsample_layers.0/activate/Sigmoid/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1593224" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="914" name="/neck/downsample_layers.0/activate/Sigmoid/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="915" name="/neck/downsample_layers.0/activate/Sigmoid/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1593224" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="916" name="/neck/downsample_layers.0/activate/Sigmoid/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="917" name="/neck/downsample_layers.0/activate/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/downsample_layers.0/activate/Mul_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="918" name="/neck/downsample_layers.0/activate/Mul/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1443044" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="919" name="/neck/downsample_layers.0/activate/Mul/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1443048" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="920" name="/neck/downsample_layers.0/activate/Mul/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1443044" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="921" name="/neck/downsample_layers.0/activate/Mul/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1443048" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="922" name="/neck/downsample_layers.0/activate/Mul/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="923" name="/neck/Concat_2" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/Concat_2_output_0">
					<dim>1</dim>
					<dim>160</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="924" name="Constant_503587" type="Const" version="opset1">
			<data element_type="i8" shape="96, 160, 1, 1" offset="1593228" size="15360" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="925" name="Convert_503588" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="926" name="Constant_503589" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="1608588" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="927" name="/neck/bottom_up_layers.0/main_conv/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="928" name="/neck/bottom_up_layers.0/main_conv/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>160</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="929" name="Reshape_31836" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="1608972" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="930" name="/neck/bottom_up_layers.0/main_conv/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/bottom_up_layers.0/main_conv/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="931" name="/neck/bottom_up_layers.0/main_conv/activate/Mul/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1609356" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="932" name="/neck/bottom_up_layers.0/main_conv/activate/Mul/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1609360" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="933" name="/neck/bottom_up_layers.0/main_conv/activate/Mul/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1609356" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="934" name="/neck/bottom_up_layers.0/main_conv/activate/Mul/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1609360" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="935" name="/neck/bottom_up_layers.0/main_conv/activate/Mul/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="936" name="/neck/bottom_up_layers.0/main_conv/activate/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/neck/bottom_up_layers.0/main_conv/activate/Sigmoid_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="937" name="/neck/bottom_up_layers.0/main_conv/activate/Sigmoid/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="938" name="/neck/bottom_up_layers.0/main_conv/activate/Sigmoid/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1609364" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="939" name="/neck/bottom_up_layers.0/main_conv/activate/Sigmoid/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="940" name="/neck/bottom_up_layers.0/main_conv/activate/Sigmoid/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1609364" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="941" name="/neck/bottom_up_layers.0/main_conv/activate/Sigmoid/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="942" name="/neck/bottom_up_layers.0/main_conv/activate/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/bottom_up_layers.0/main_conv/activate/Mul_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="943" name="/neck/bottom_up_layers.0/main_conv/activate/Mul/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1443052" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="944" name="/neck/bottom_up_layers.0/main_conv/activate/Mul/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1609368" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="945" name="/neck/bottom_up_layers.0/main_conv/activate/Mul/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1443052" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="946" name="/neck/bottom_up_layers.0/main_conv/activate/Mul/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1609368" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="947" name="/neck/bottom_up_layers.0/main_conv/activate/Mul/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="948" name="Constant_31840" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="949" name="/neck/bottom_up_layers.0/Split" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/neck/bottom_up_layers.0/Split_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="4" precision="FP32" names="/neck/bottom_up_layers.0/Split_output_1">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="950" name="Constant_503591" type="Const" version="opset1">
			<data element_type="i8" shape="48, 48, 3, 3" offset="1609372" size="20736" />
			<output>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="951" name="Convert_503592" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="952" name="Constant_503593" type="Const" version="opset1">
			<data element_type="f32" shape="48, 1, 1, 1" offset="1630108" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="953" name="/neck/bottom_up_layers.0/blocks.0/conv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="954" name="/neck/bottom_up_layers.0/blocks.0/conv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="955" name="Reshape_31855" type="Const" version="opset1">
			<data element_type="f32" shape="1, 48, 1, 1" offset="1630300" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="956" name="/neck/bottom_up_layers.0/blocks.0/conv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/bottom_up_layers.0/blocks.0/conv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="957" name="/neck/bottom_up_layers.0/blocks.0/conv1/activate/Mul/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1630492" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="958" name="/neck/bottom_up_layers.0/blocks.0/conv1/activate/Mul/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1630496" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="959" name="/neck/bottom_up_layers.0/blocks.0/conv1/activate/Mul/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1630492" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="960" name="/neck/bottom_up_layers.0/blocks.0/conv1/activate/Mul/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1630496" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="961" name="/neck/bottom_up_layers.0/blocks.0/conv1/activate/Mul/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="962" name="/neck/bottom_up_layers.0/blocks.0/conv1/activate/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/neck/bottom_up_layers.0/blocks.0/conv1/activate/Sigmoid_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="963" name="/neck/bottom_up_layers.0/blocks.0/conv1/activate/Sigmoid/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="964" name="/neck/bottom_up_layers.0/blocks.0/conv1/activate/Sigmoid/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1630500" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="965" name="/neck/bottom_up_layers.0/blocks.0/conv1/activate/Sigmoid/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="966" name="/neck/bottom_up_layers.0/blocks.0/conv1/activate/Sigmoid/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1630500" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="967" name="/neck/bottom_up_layers.0/blocks.0/conv1/activate/Sigmoid/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="968" name="/neck/bottom_up_layers.0/blocks.0/conv1/activate/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/bottom_up_layers.0/blocks.0/conv1/activate/Mul_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="969" name="/neck/bottom_up_layers.0/blocks.0/conv1/activate/Mul/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1630504" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="970" name="/neck/bottom_up_layers.0/blocks.0/conv1/activate/Mul/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1630508" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="971" name="/neck/bottom_up_layers.0/blocks.0/conv1/activate/Mul/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1630504" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="972" name="/neck/bottom_up_layers.0/blocks.0/conv1/activate/Mul/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1630508" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="973" name="/neck/bottom_up_layers.0/blocks.0/conv1/activate/Mul/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="974" name="Constant_503595" type="Const" version="opset1">
			<data element_type="i8" shape="48, 48, 3, 3" offset="1630512" size="20736" />
			<output>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="975" name="Convert_503596" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="976" name="Constant_503597" type="Const" version="opset1">
			<data element_type="f32" shape="48, 1, 1, 1" offset="1651248" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="977" name="/neck/bottom_up_layers.0/blocks.0/conv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="978" name="/neck/bottom_up_layers.0/blocks.0/conv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="979" name="Reshape_31872" type="Const" version="opset1">
			<data element_type="f32" shape="1, 48, 1, 1" offset="1651440" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="980" name="/neck/bottom_up_layers.0/blocks.0/conv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/bottom_up_layers.0/blocks.0/conv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="981" name="/neck/bottom_up_layers.0/blocks.0/conv2/activate/Mul/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1651632" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="982" name="/neck/bottom_up_layers.0/blocks.0/conv2/activate/Mul/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1651636" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="983" name="/neck/bottom_up_layers.0/blocks.0/conv2/activate/Mul/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1651632" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="984" name="/neck/bottom_up_layers.0/blocks.0/conv2/activate/Mul/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1651636" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="985" name="/neck/bottom_up_layers.0/blocks.0/conv2/activate/Mul/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="986" name="/neck/bottom_up_layers.0/blocks.0/conv2/activate/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/neck/bottom_up_layers.0/blocks.0/conv2/activate/Sigmoid_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="987" name="/neck/bottom_up_layers.0/blocks.0/conv2/activate/Sigmoid/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="988" name="/neck/bottom_up_layers.0/blocks.0/conv2/activate/Sigmoid/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1651640" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="989" name="/neck/bottom_up_layers.0/blocks.0/conv2/activate/Sigmoid/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="990" name="/neck/bottom_up_layers.0/blocks.0/conv2/activate/Sigmoid/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1651640" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="991" name="/neck/bottom_up_layers.0/blocks.0/conv2/activate/Sigmoid/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="992" name="/neck/bottom_up_layers.0/blocks.0/conv2/activate/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/bottom_up_layers.0/blocks.0/conv2/activate/Mul_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="993" name="/neck/bottom_up_layers.0/blocks.0/conv2/activate/Mul/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1443052" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="994" name="/neck/bottom_up_layers.0/blocks.0/conv2/activate/Mul/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1609368" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="995" name="/neck/bottom_up_layers.0/blocks.0/conv2/activate/Mul/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1443052" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="996" name="/neck/bottom_up_layers.0/blocks.0/conv2/activate/Mul/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1609368" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="997" name="/neck/bottom_up_layers.0/blocks.0/conv2/activate/Mul/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="998" name="/neck/bottom_up_layers.0/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/neck/bottom_up_layers.0/Concat_output_0">
					<dim>1</dim>
					<dim>144</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="999" name="Constant_503599" type="Const" version="opset1">
			<data element_type="i8" shape="96, 144, 1, 1" offset="1651644" size="13824" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1000" name="Convert_503600" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1001" name="Constant_503601" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="1665468" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1002" name="/neck/bottom_up_layers.0/final_conv/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1003" name="/neck/bottom_up_layers.0/final_conv/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>144</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1004" name="Reshape_31890" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="1665852" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1005" name="/neck/bottom_up_layers.0/final_conv/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/bottom_up_layers.0/final_conv/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1006" name="/neck/bottom_up_layers.0/final_conv/activate/Mul/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1666236" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1007" name="/neck/bottom_up_layers.0/final_conv/activate/Mul/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1666240" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1008" name="/neck/bottom_up_layers.0/final_conv/activate/Mul/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1666236" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1009" name="/neck/bottom_up_layers.0/final_conv/activate/Mul/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1666240" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1010" name="/neck/bottom_up_layers.0/final_conv/activate/Mul/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1011" name="/neck/bottom_up_layers.0/final_conv/activate/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/neck/bottom_up_layers.0/final_conv/activate/Sigmoid_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1012" name="/neck/bottom_up_layers.0/final_conv/activate/Sigmoid/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1013" name="/neck/bottom_up_layers.0/final_conv/activate/Sigmoid/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1666244" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1014" name="/neck/bottom_up_layers.0/final_conv/activate/Sigmoid/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1015" name="/neck/bottom_up_layers.0/final_conv/activate/Sigmoid/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1666244" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1016" name="/neck/bottom_up_layers.0/final_conv/activate/Sigmoid/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1017" name="/neck/bottom_up_layers.0/final_conv/activate/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/bottom_up_layers.0/final_conv/activate/Mul_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1018" name="/cls_preds.1/cls_preds.1.0/conv/Conv/WithoutBiases/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1443052" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1019" name="/cls_preds.1/cls_preds.1.0/conv/Conv/WithoutBiases/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1516888" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1020" name="/cls_preds.1/cls_preds.1.0/conv/Conv/WithoutBiases/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1443052" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1021" name="/cls_preds.1/cls_preds.1.0/conv/Conv/WithoutBiases/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1516888" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1022" name="/cls_preds.1/cls_preds.1.0/conv/Conv/WithoutBiases/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1023" name="Constant_503603" type="Const" version="opset1">
			<data element_type="i8" shape="64, 96, 3, 3" offset="1666248" size="55296" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1024" name="Convert_503604" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1025" name="Constant_503605" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="1721544" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1026" name="/cls_preds.1/cls_preds.1.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1027" name="/cls_preds.1/cls_preds.1.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1028" name="Reshape_32695" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="1721800" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1029" name="/cls_preds.1/cls_preds.1.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/cls_preds.1/cls_preds.1.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1030" name="/cls_preds.1/cls_preds.1.0/activate/Mul/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1722056" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1031" name="/cls_preds.1/cls_preds.1.0/activate/Mul/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1722060" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1032" name="/cls_preds.1/cls_preds.1.0/activate/Mul/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1722056" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1033" name="/cls_preds.1/cls_preds.1.0/activate/Mul/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1722060" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1034" name="/cls_preds.1/cls_preds.1.0/activate/Mul/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1035" name="/cls_preds.1/cls_preds.1.0/activate/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/cls_preds.1/cls_preds.1.0/activate/Sigmoid_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1036" name="/cls_preds.1/cls_preds.1.0/activate/Sigmoid/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1037" name="/cls_preds.1/cls_preds.1.0/activate/Sigmoid/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1722064" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1038" name="/cls_preds.1/cls_preds.1.0/activate/Sigmoid/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1039" name="/cls_preds.1/cls_preds.1.0/activate/Sigmoid/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1722064" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1040" name="/cls_preds.1/cls_preds.1.0/activate/Sigmoid/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1041" name="/cls_preds.1/cls_preds.1.0/activate/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/cls_preds.1/cls_preds.1.0/activate/Mul_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1042" name="/cls_preds.1/cls_preds.1.0/activate/Mul/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1722068" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1043" name="/cls_preds.1/cls_preds.1.0/activate/Mul/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1722072" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1044" name="/cls_preds.1/cls_preds.1.0/activate/Mul/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1722068" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1045" name="/cls_preds.1/cls_preds.1.0/activate/Mul/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1722072" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1046" name="/cls_preds.1/cls_preds.1.0/activate/Mul/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1047" name="Constant_503607" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 3, 3" offset="1722076" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1048" name="Convert_503608" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1049" name="Constant_503609" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="1758940" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1050" name="/cls_preds.1/cls_preds.1.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1051" name="/cls_preds.1/cls_preds.1.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1052" name="Reshape_32712" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="1759196" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1053" name="/cls_preds.1/cls_preds.1.1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/cls_preds.1/cls_preds.1.1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1054" name="/cls_preds.1/cls_preds.1.1/activate/Mul/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1759452" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1055" name="/cls_preds.1/cls_preds.1.1/activate/Mul/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1759456" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1056" name="/cls_preds.1/cls_preds.1.1/activate/Mul/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1759452" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1057" name="/cls_preds.1/cls_preds.1.1/activate/Mul/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1759456" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1058" name="/cls_preds.1/cls_preds.1.1/activate/Mul/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1059" name="/cls_preds.1/cls_preds.1.1/activate/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/cls_preds.1/cls_preds.1.1/activate/Sigmoid_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1060" name="/cls_preds.1/cls_preds.1.1/activate/Sigmoid/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1061" name="/cls_preds.1/cls_preds.1.1/activate/Sigmoid/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1759460" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1062" name="/cls_preds.1/cls_preds.1.1/activate/Sigmoid/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1063" name="/cls_preds.1/cls_preds.1.1/activate/Sigmoid/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1759460" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1064" name="/cls_preds.1/cls_preds.1.1/activate/Sigmoid/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1065" name="/cls_preds.1/cls_preds.1.1/activate/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/cls_preds.1/cls_preds.1.1/activate/Mul_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1066" name="detector.bbox_head.head_module.cls_preds.1.2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="5, 64, 1, 1" offset="1759464" size="1280" />
			<output>
				<port id="0" precision="FP32" names="detector.bbox_head.head_module.cls_preds.1.2.weight">
					<dim>5</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1067" name="/cls_preds.1/cls_preds.1.2/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>5</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1068" name="Reshape_32729" type="Const" version="opset1">
			<data element_type="f32" shape="1, 5, 1, 1" offset="1760744" size="20" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1069" name="/cls_preds.1/cls_preds.1.2/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/cls_preds.1/cls_preds.1.2/Conv_output_0">
					<dim>1</dim>
					<dim>5</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1070" name="/Sigmoid_1" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Sigmoid_1_output_0">
					<dim>1</dim>
					<dim>5</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1071" name="Constant_33342" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1555584" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1072" name="/Transpose_8" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Transpose_8_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1073" name="/Concat_41" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1555616" size="24" />
			<output>
				<port id="0" precision="I64" names="/Concat_41_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1074" name="/Reshape_37" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Reshape_37_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1075" name="Constant_32732" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1076" name="/ReduceMax_1" type="ReduceMax" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/ReduceMax_1_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1077" name="/Greater_1" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="/Greater_1_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1078" name="/Cast_15" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="BOOL">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_15_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1079" name="/Concat_22" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555640" size="8" />
			<output>
				<port id="0" precision="I64" names="/Concat_22_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1080" name="/Reshape_20" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Reshape_20_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1081" name="/NonZero_2" type="NonZero" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/NonZero_2_output_0">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1082" name="Constant_32766" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1555648" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1083" name="/Transpose_5" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Transpose_5_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1084" name="Constant_32768" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1085" name="/Gather_19" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_19_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1086" name="Constant_32794" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1087" name="/Constant_115" type="Const" version="opset1">
			<data element_type="i64" shape="21" offset="1555672" size="168" />
			<output>
				<port id="0" precision="I64" names="/Constant_115_output_0">
					<dim>21</dim>
				</port>
			</output>
		</layer>
		<layer id="1088" name="/Shape_19" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_19_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1089" name="/Constant_114" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_114_output_0" />
			</output>
		</layer>
		<layer id="1090" name="Constant_32772" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1091" name="/Gather_20" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_20_output_0" />
			</output>
		</layer>
		<layer id="1092" name="/Less_4" type="Less" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>21</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="/Less_4_output_0">
					<dim>21</dim>
				</port>
			</output>
		</layer>
		<layer id="1093" name="/Cast_16" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>21</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_16_output_0">
					<dim>21</dim>
				</port>
			</output>
		</layer>
		<layer id="1094" name="Range_32783" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1095" name="/ReduceSum_3" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="I64">
					<dim>21</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/ReduceSum_3_output_0" />
			</output>
		</layer>
		<layer id="1096" name="Constant_32787" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1097" name="/Gather_21" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>21</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_21_output_0" />
			</output>
		</layer>
		<layer id="1098" name="/Sub_4" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/Sub_4_output_0" />
			</output>
		</layer>
		<layer id="1099" name="Constant_830" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_929">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1100" name="/Unsqueeze_12" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_12_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1101" name="/Concat_23" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Concat_23_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1102" name="/ConstantOfShape_3" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/ConstantOfShape_3_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1103" name="/Concat_24" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_24_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1104" name="/Constant_206" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_206_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1105" name="/Constant_207" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_207_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1106" name="/Unsqueeze_23" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_23_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1107" name="/Constant_208" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_208_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1108" name="/Constant_205" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_205_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1109" name="/Slice_27" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/Slice_27_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1110" name="Constant_33374" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1111" name="/Gather_37" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="/Gather_37_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1112" name="/neck/downsample_layers.1/conv/Conv/WithoutBiases/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1443052" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1113" name="/neck/downsample_layers.1/conv/Conv/WithoutBiases/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1516888" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1114" name="/neck/downsample_layers.1/conv/Conv/WithoutBiases/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1443052" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1115" name="/neck/downsample_layers.1/conv/Conv/WithoutBiases/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1516888" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1116" name="/neck/downsample_layers.1/conv/Conv/WithoutBiases/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1117" name="Constant_503611" type="Const" version="opset1">
			<data element_type="i8" shape="96, 96, 3, 3" offset="1760764" size="82944" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1118" name="Convert_503612" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1119" name="Constant_503613" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="1843708" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1120" name="/neck/downsample_layers.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1121" name="/neck/downsample_layers.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1122" name="Reshape_31907" type="Const" version="opset1">
			<data element_type="f32" shape="1, 96, 1, 1" offset="1844092" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1123" name="/neck/downsample_layers.1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/downsample_layers.1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1124" name="/neck/downsample_layers.1/activate/Mul/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1844476" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1125" name="/neck/downsample_layers.1/activate/Mul/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1844480" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1126" name="/neck/downsample_layers.1/activate/Mul/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1844476" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1127" name="/neck/downsample_layers.1/activate/Mul/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1844480" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1128" name="/neck/downsample_layers.1/activate/Mul/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1129" name="/neck/downsample_layers.1/activate/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/neck/downsample_layers.1/activate/Sigmoid_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1130" name="/neck/downsample_layers.1/activate/Sigmoid/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1131" name="/neck/downsample_layers.1/activate/Sigmoid/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1844484" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1132" name="/neck/downsample_layers.1/activate/Sigmoid/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1133" name="/neck/downsample_layers.1/activate/Sigmoid/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1844484" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1134" name="/neck/downsample_layers.1/activate/Sigmoid/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1135" name="/neck/downsample_layers.1/activate/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/downsample_layers.1/activate/Mul_output_0">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1136" name="/neck/downsample_layers.1/activate/Mul/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1363828" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1137" name="/neck/downsample_layers.1/activate/Mul/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1363832" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1138" name="/neck/downsample_layers.1/activate/Mul/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1363828" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1139" name="/neck/downsample_layers.1/activate/Mul/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1363832" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1140" name="/neck/downsample_layers.1/activate/Mul/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1141" name="/neck/Concat_3" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/Concat_3_output_0">
					<dim>1</dim>
					<dim>224</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1142" name="Constant_503615" type="Const" version="opset1">
			<data element_type="i8" shape="128, 224, 1, 1" offset="1844488" size="28672" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>224</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1143" name="Convert_503616" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>224</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>224</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1144" name="Constant_503617" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="1873160" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1145" name="/neck/bottom_up_layers.1/main_conv/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>224</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>224</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1146" name="/neck/bottom_up_layers.1/main_conv/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>224</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>224</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1147" name="Reshape_31925" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="1873672" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1148" name="/neck/bottom_up_layers.1/main_conv/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/bottom_up_layers.1/main_conv/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1149" name="/neck/bottom_up_layers.1/main_conv/activate/Mul/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1874184" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1150" name="/neck/bottom_up_layers.1/main_conv/activate/Mul/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1874188" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1151" name="/neck/bottom_up_layers.1/main_conv/activate/Mul/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1874184" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1152" name="/neck/bottom_up_layers.1/main_conv/activate/Mul/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1874188" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1153" name="/neck/bottom_up_layers.1/main_conv/activate/Mul/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1154" name="/neck/bottom_up_layers.1/main_conv/activate/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/neck/bottom_up_layers.1/main_conv/activate/Sigmoid_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1155" name="/neck/bottom_up_layers.1/main_conv/activate/Sigmoid/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1156" name="/neck/bottom_up_layers.1/main_conv/activate/Sigmoid/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1874192" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1157" name="/neck/bottom_up_layers.1/main_conv/activate/Sigmoid/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1158" name="/neck/bottom_up_layers.1/main_conv/activate/Sigmoid/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1874192" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1159" name="/neck/bottom_up_layers.1/main_conv/activate/Sigmoid/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1160" name="/neck/bottom_up_layers.1/main_conv/activate/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/bottom_up_layers.1/main_conv/activate/Mul_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1161" name="/neck/bottom_up_layers.1/main_conv/activate/Mul/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1874196" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1162" name="/neck/bottom_up_layers.1/main_conv/activate/Mul/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1874200" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1163" name="/neck/bottom_up_layers.1/main_conv/activate/Mul/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1874196" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1164" name="/neck/bottom_up_layers.1/main_conv/activate/Mul/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1874200" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1165" name="/neck/bottom_up_layers.1/main_conv/activate/Mul/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1166" name="Constant_31930" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1167" name="Constant_478" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1874208" size="16" />
			<output>
				<port id="0" precision="I64" names="onnx::Split_541">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1168" name="/neck/bottom_up_layers.1/Split" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/neck/bottom_up_layers.1/Split_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="4" precision="FP32" names="/neck/bottom_up_layers.1/Split_output_1">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1169" name="Constant_503619" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 3, 3" offset="1874224" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1170" name="Convert_503620" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1171" name="Constant_503621" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="1911088" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1172" name="/neck/bottom_up_layers.1/blocks.0/conv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1173" name="/neck/bottom_up_layers.1/blocks.0/conv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1174" name="Reshape_31945" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="1911344" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1175" name="/neck/bottom_up_layers.1/blocks.0/conv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/bottom_up_layers.1/blocks.0/conv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1176" name="/neck/bottom_up_layers.1/blocks.0/conv1/activate/Mul/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1911600" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1177" name="/neck/bottom_up_layers.1/blocks.0/conv1/activate/Mul/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1911604" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1178" name="/neck/bottom_up_layers.1/blocks.0/conv1/activate/Mul/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1911600" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1179" name="/neck/bottom_up_layers.1/blocks.0/conv1/activate/Mul/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1911604" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1180" name="/neck/bottom_up_layers.1/blocks.0/conv1/activate/Mul/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1181" name="/neck/bottom_up_layers.1/blocks.0/conv1/activate/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/neck/bottom_up_layers.1/blocks.0/conv1/activate/Sigmoid_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1182" name="/neck/bottom_up_layers.1/blocks.0/conv1/activate/Sigmoid/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1183" name="/neck/bottom_up_layers.1/blocks.0/conv1/activate/Sigmoid/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1911608" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1184" name="/neck/bottom_up_layers.1/blocks.0/conv1/activate/Sigmoid/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1185" name="/neck/bottom_up_layers.1/blocks.0/conv1/activate/Sigmoid/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1911608" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1186" name="/neck/bottom_up_layers.1/blocks.0/conv1/activate/Sigmoid/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1187" name="/neck/bottom_up_layers.1/blocks.0/conv1/activate/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/bottom_up_layers.1/blocks.0/conv1/activate/Mul_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1188" name="/neck/bottom_up_layers.1/blocks.0/conv1/activate/Mul/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1911612" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1189" name="/neck/bottom_up_layers.1/blocks.0/conv1/activate/Mul/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1911616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1190" name="/neck/bottom_up_layers.1/blocks.0/conv1/activate/Mul/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1911612" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1191" name="/neck/bottom_up_layers.1/blocks.0/conv1/activate/Mul/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1911616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1192" name="/neck/bottom_up_layers.1/blocks.0/conv1/activate/Mul/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1193" name="Constant_503623" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 3, 3" offset="1911620" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1194" name="Convert_503624" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1195" name="Constant_503625" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="1948484" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1196" name="/neck/bottom_up_layers.1/blocks.0/conv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1197" name="/neck/bottom_up_layers.1/blocks.0/conv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1198" name="Reshape_31962" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="1948740" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1199" name="/neck/bottom_up_layers.1/blocks.0/conv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/bottom_up_layers.1/blocks.0/conv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1200" name="/neck/bottom_up_layers.1/blocks.0/conv2/activate/Mul/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1948996" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1201" name="/neck/bottom_up_layers.1/blocks.0/conv2/activate/Mul/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1949000" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1202" name="/neck/bottom_up_layers.1/blocks.0/conv2/activate/Mul/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1948996" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1203" name="/neck/bottom_up_layers.1/blocks.0/conv2/activate/Mul/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1949000" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1204" name="/neck/bottom_up_layers.1/blocks.0/conv2/activate/Mul/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1205" name="/neck/bottom_up_layers.1/blocks.0/conv2/activate/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/neck/bottom_up_layers.1/blocks.0/conv2/activate/Sigmoid_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1206" name="/neck/bottom_up_layers.1/blocks.0/conv2/activate/Sigmoid/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1207" name="/neck/bottom_up_layers.1/blocks.0/conv2/activate/Sigmoid/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1949004" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1208" name="/neck/bottom_up_layers.1/blocks.0/conv2/activate/Sigmoid/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1209" name="/neck/bottom_up_layers.1/blocks.0/conv2/activate/Sigmoid/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1949004" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1210" name="/neck/bottom_up_layers.1/blocks.0/conv2/activate/Sigmoid/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1211" name="/neck/bottom_up_layers.1/blocks.0/conv2/activate/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/bottom_up_layers.1/blocks.0/conv2/activate/Mul_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1212" name="/neck/bottom_up_layers.1/blocks.0/conv2/activate/Mul/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1874196" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1213" name="/neck/bottom_up_layers.1/blocks.0/conv2/activate/Mul/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1874200" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1214" name="/neck/bottom_up_layers.1/blocks.0/conv2/activate/Mul/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1874196" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1215" name="/neck/bottom_up_layers.1/blocks.0/conv2/activate/Mul/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1874200" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1216" name="/neck/bottom_up_layers.1/blocks.0/conv2/activate/Mul/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1217" name="/neck/bottom_up_layers.1/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="/neck/bottom_up_layers.1/Concat_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1218" name="Constant_503627" type="Const" version="opset1">
			<data element_type="i8" shape="128, 192, 1, 1" offset="1949008" size="24576" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1219" name="Convert_503628" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1220" name="Constant_503629" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="1973584" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1221" name="/neck/bottom_up_layers.1/final_conv/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1222" name="/neck/bottom_up_layers.1/final_conv/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1223" name="Reshape_31980" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="1974096" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1224" name="/neck/bottom_up_layers.1/final_conv/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/bottom_up_layers.1/final_conv/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1225" name="/neck/bottom_up_layers.1/final_conv/activate/Mul/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1974608" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1226" name="/neck/bottom_up_layers.1/final_conv/activate/Mul/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1974612" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1227" name="/neck/bottom_up_layers.1/final_conv/activate/Mul/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1974608" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1228" name="/neck/bottom_up_layers.1/final_conv/activate/Mul/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1974612" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1229" name="/neck/bottom_up_layers.1/final_conv/activate/Mul/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1230" name="/neck/bottom_up_layers.1/final_conv/activate/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/neck/bottom_up_layers.1/final_conv/activate/Sigmoid_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1231" name="/neck/bottom_up_layers.1/final_conv/activate/Sigmoid/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1232" name="/neck/bottom_up_layers.1/final_conv/activate/Sigmoid/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1974616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1233" name="/neck/bottom_up_layers.1/final_conv/activate/Sigmoid/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1234" name="/neck/bottom_up_layers.1/final_conv/activate/Sigmoid/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1974616" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1235" name="/neck/bottom_up_layers.1/final_conv/activate/Sigmoid/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1236" name="/neck/bottom_up_layers.1/final_conv/activate/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/neck/bottom_up_layers.1/final_conv/activate/Mul_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1237" name="/cls_preds.2/cls_preds.2.0/conv/Conv/WithoutBiases/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1974620" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1238" name="/cls_preds.2/cls_preds.2.0/conv/Conv/WithoutBiases/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1974624" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1239" name="/cls_preds.2/cls_preds.2.0/conv/Conv/WithoutBiases/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1974620" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1240" name="/cls_preds.2/cls_preds.2.0/conv/Conv/WithoutBiases/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1974624" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1241" name="/cls_preds.2/cls_preds.2.0/conv/Conv/WithoutBiases/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1242" name="Constant_503631" type="Const" version="opset1">
			<data element_type="i8" shape="64, 128, 3, 3" offset="1974628" size="73728" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1243" name="Convert_503632" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1244" name="Constant_503633" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="2048356" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1245" name="/cls_preds.2/cls_preds.2.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1246" name="/cls_preds.2/cls_preds.2.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1247" name="Reshape_33389" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="2048612" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1248" name="/cls_preds.2/cls_preds.2.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/cls_preds.2/cls_preds.2.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1249" name="/cls_preds.2/cls_preds.2.0/activate/Mul/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2048868" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1250" name="/cls_preds.2/cls_preds.2.0/activate/Mul/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2048872" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1251" name="/cls_preds.2/cls_preds.2.0/activate/Mul/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2048868" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1252" name="/cls_preds.2/cls_preds.2.0/activate/Mul/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2048872" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1253" name="/cls_preds.2/cls_preds.2.0/activate/Mul/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1254" name="/cls_preds.2/cls_preds.2.0/activate/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/cls_preds.2/cls_preds.2.0/activate/Sigmoid_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1255" name="/cls_preds.2/cls_preds.2.0/activate/Sigmoid/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1256" name="/cls_preds.2/cls_preds.2.0/activate/Sigmoid/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2048876" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1257" name="/cls_preds.2/cls_preds.2.0/activate/Sigmoid/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1258" name="/cls_preds.2/cls_preds.2.0/activate/Sigmoid/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2048876" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1259" name="/cls_preds.2/cls_preds.2.0/activate/Sigmoid/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1260" name="/cls_preds.2/cls_preds.2.0/activate/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/cls_preds.2/cls_preds.2.0/activate/Mul_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1261" name="/cls_preds.2/cls_preds.2.0/activate/Mul/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1974620" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1262" name="/cls_preds.2/cls_preds.2.0/activate/Mul/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1974624" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1263" name="/cls_preds.2/cls_preds.2.0/activate/Mul/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1974620" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1264" name="/cls_preds.2/cls_preds.2.0/activate/Mul/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1974624" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1265" name="/cls_preds.2/cls_preds.2.0/activate/Mul/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1266" name="Constant_503635" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 3, 3" offset="2048880" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1267" name="Convert_503636" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1268" name="Constant_503637" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="2085744" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1269" name="/cls_preds.2/cls_preds.2.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1270" name="/cls_preds.2/cls_preds.2.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1271" name="Reshape_33406" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="2086000" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1272" name="/cls_preds.2/cls_preds.2.1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/cls_preds.2/cls_preds.2.1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1273" name="/cls_preds.2/cls_preds.2.1/activate/Mul/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2086256" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1274" name="/cls_preds.2/cls_preds.2.1/activate/Mul/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2086260" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1275" name="/cls_preds.2/cls_preds.2.1/activate/Mul/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2086256" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1276" name="/cls_preds.2/cls_preds.2.1/activate/Mul/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2086260" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1277" name="/cls_preds.2/cls_preds.2.1/activate/Mul/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1278" name="/cls_preds.2/cls_preds.2.1/activate/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/cls_preds.2/cls_preds.2.1/activate/Sigmoid_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1279" name="/cls_preds.2/cls_preds.2.1/activate/Sigmoid/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1280" name="/cls_preds.2/cls_preds.2.1/activate/Sigmoid/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2086264" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1281" name="/cls_preds.2/cls_preds.2.1/activate/Sigmoid/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1282" name="/cls_preds.2/cls_preds.2.1/activate/Sigmoid/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2086264" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1283" name="/cls_preds.2/cls_preds.2.1/activate/Sigmoid/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1284" name="/cls_preds.2/cls_preds.2.1/activate/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/cls_preds.2/cls_preds.2.1/activate/Mul_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1285" name="detector.bbox_head.head_module.cls_preds.2.2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="5, 64, 1, 1" offset="2086268" size="1280" />
			<output>
				<port id="0" precision="FP32" names="detector.bbox_head.head_module.cls_preds.2.2.weight">
					<dim>5</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1286" name="/cls_preds.2/cls_preds.2.2/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>5</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1287" name="Reshape_33423" type="Const" version="opset1">
			<data element_type="f32" shape="1, 5, 1, 1" offset="2087548" size="20" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1288" name="/cls_preds.2/cls_preds.2.2/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/cls_preds.2/cls_preds.2.2/Conv_output_0">
					<dim>1</dim>
					<dim>5</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1289" name="/Sigmoid_2" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Sigmoid_2_output_0">
					<dim>1</dim>
					<dim>5</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1290" name="Constant_34036" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1555584" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1291" name="/Transpose_12" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Transpose_12_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1292" name="/Concat_62" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1555616" size="24" />
			<output>
				<port id="0" precision="I64" names="/Concat_62_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1293" name="/Reshape_56" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Reshape_56_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1294" name="Constant_33426" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1295" name="/ReduceMax_2" type="ReduceMax" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/ReduceMax_2_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1296" name="/Greater_2" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="/Greater_2_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1297" name="/Cast_29" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="BOOL">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_29_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1298" name="/Concat_43" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555640" size="8" />
			<output>
				<port id="0" precision="I64" names="/Concat_43_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1299" name="/Reshape_39" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Reshape_39_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1300" name="/NonZero_4" type="NonZero" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/NonZero_4_output_0">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1301" name="Constant_33460" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1555648" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1302" name="/Transpose_9" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Transpose_9_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1303" name="Constant_33462" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1304" name="/Gather_38" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_38_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1305" name="Constant_33488" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1306" name="/Constant_218" type="Const" version="opset1">
			<data element_type="i64" shape="21" offset="1555672" size="168" />
			<output>
				<port id="0" precision="I64" names="/Constant_218_output_0">
					<dim>21</dim>
				</port>
			</output>
		</layer>
		<layer id="1307" name="/Shape_36" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_36_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1308" name="/Constant_217" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_217_output_0" />
			</output>
		</layer>
		<layer id="1309" name="Constant_33466" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1310" name="/Gather_39" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_39_output_0" />
			</output>
		</layer>
		<layer id="1311" name="/Less_8" type="Less" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>21</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="/Less_8_output_0">
					<dim>21</dim>
				</port>
			</output>
		</layer>
		<layer id="1312" name="/Cast_30" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>21</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_30_output_0">
					<dim>21</dim>
				</port>
			</output>
		</layer>
		<layer id="1313" name="Range_33477" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1314" name="/ReduceSum_6" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="I64">
					<dim>21</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/ReduceSum_6_output_0" />
			</output>
		</layer>
		<layer id="1315" name="Constant_33481" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1316" name="/Gather_40" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>21</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_40_output_0" />
			</output>
		</layer>
		<layer id="1317" name="/Sub_7" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/Sub_7_output_0" />
			</output>
		</layer>
		<layer id="1318" name="Constant_1126" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_1256">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1319" name="/Unsqueeze_24" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_24_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1320" name="/Concat_44" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Concat_44_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1321" name="/ConstantOfShape_6" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/ConstantOfShape_6_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1322" name="/Concat_45" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_45_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1323" name="/Constant_309" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_309_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1324" name="/Constant_310" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_310_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1325" name="/Unsqueeze_35" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_35_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1326" name="/Constant_311" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_311_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1327" name="/Constant_308" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_308_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1328" name="/Slice_41" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/Slice_41_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1329" name="Constant_34068" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1330" name="/Gather_56" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="/Gather_56_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1331" name="scores" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>5</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="scores">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="1332" name="/Constant_66" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_66_output_0" />
			</output>
		</layer>
		<layer id="1333" name="/Shape_5" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_5_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1334" name="/Constant_17" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="2087568" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_17_output_0" />
			</output>
		</layer>
		<layer id="1335" name="Constant_32143" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1336" name="/Gather_7" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_7_output_0" />
			</output>
		</layer>
		<layer id="1337" name="/Constant_18" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="2087576" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_18_output_0" />
			</output>
		</layer>
		<layer id="1338" name="/Div_2" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/Div_2_output_0" />
			</output>
		</layer>
		<layer id="1339" name="/Cast_6" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_6_output_0" />
			</output>
		</layer>
		<layer id="1340" name="/Cast_7" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_7_output_0" />
			</output>
		</layer>
		<layer id="1341" name="/Cast_13" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_13_output_0" />
			</output>
		</layer>
		<layer id="1342" name="/Constant_67" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_67_output_0" />
			</output>
		</layer>
		<layer id="1343" name="/Range_3" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Range_3_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1344" name="/Constant_69" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555640" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_69_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1345" name="/Reshape_12" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_12_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1346" name="/Constant_71" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_71_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1347" name="/Shape_12" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_12_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1348" name="/Concat_15" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_15_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1349" name="/Reshape_14" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_14_output_0">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1350" name="/Constant_64" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_64_output_0" />
			</output>
		</layer>
		<layer id="1351" name="/Shape_4" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_4_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1352" name="/Constant_15" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_15_output_0" />
			</output>
		</layer>
		<layer id="1353" name="Constant_32135" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1354" name="/Gather_6" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_6_output_0" />
			</output>
		</layer>
		<layer id="1355" name="/Constant_16" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="2087576" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_16_output_0" />
			</output>
		</layer>
		<layer id="1356" name="/Div_1" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/Div_1_output_0" />
			</output>
		</layer>
		<layer id="1357" name="/Cast_4" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_4_output_0" />
			</output>
		</layer>
		<layer id="1358" name="/Cast_5" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_5_output_0" />
			</output>
		</layer>
		<layer id="1359" name="/Cast_12" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_12_output_0" />
			</output>
		</layer>
		<layer id="1360" name="/Constant_65" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_65_output_0" />
			</output>
		</layer>
		<layer id="1361" name="/Range_2" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Range_2_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1362" name="/Constant_68" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555640" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_68_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1363" name="/Reshape_11" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_11_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1364" name="/Shape_11" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_11_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1365" name="/Concat_13" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_13_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1366" name="/Expand_3" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_3_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1367" name="/Concat_16" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555640" size="8" />
			<output>
				<port id="0" precision="I64" names="/Concat_16_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1368" name="/Reshape_15" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_15_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1369" name="/Constant_80" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_80_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1370" name="/Unsqueeze_7" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_7_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1371" name="/Constant_70" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_70_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1372" name="/Concat_14" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_14_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1373" name="/Reshape_13" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_13_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1374" name="/Expand_2" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1375" name="/Concat_17" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555640" size="8" />
			<output>
				<port id="0" precision="I64" names="/Concat_17_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1376" name="/Reshape_16" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_16_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1377" name="/Constant_81" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_81_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1378" name="/Unsqueeze_8" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_8_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1379" name="/Concat_18" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_18_output_0">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1380" name="Constant_32600" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1381" name="/Gather_16" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_16_output_0">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1382" name="/ConstantOfShape_2" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="2087584" size="16" />
			<output>
				<port id="0" precision="I64" names="/ConstantOfShape_2_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1383" name="/Expand_4" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_4_output_0">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1384" name="Convert_32628" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="2087600" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1385" name="/Tile" type="Tile" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Tile_output_0">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1386" name="/Cast_14" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_14_output_0">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1387" name="/Constant_89" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2087616" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_89_output_0" />
			</output>
		</layer>
		<layer id="1388" name="/Add_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_4_output_0">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1389" name="Constant_32340" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1555584" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1390" name="/Transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Transpose_3_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1391" name="/Concat_12" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="2087624" size="24" />
			<output>
				<port id="0" precision="I64" names="/Concat_12_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1392" name="/Reshape_8" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Reshape_8_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1393" name="Constant_32366" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1394" name="/Gather_8" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="/Gather_8_output_0">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1395" name="/Constant_21" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_21_output_0" />
			</output>
		</layer>
		<layer id="1396" name="/Cast_9" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_9_output_0" />
			</output>
		</layer>
		<layer id="1397" name="/Constant_22" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_22_output_0" />
			</output>
		</layer>
		<layer id="1398" name="/Range_1" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Range_1_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1399" name="/Constant_24" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555640" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_24_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1400" name="/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_3_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1401" name="/Constant_26" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_26_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1402" name="/Shape_7" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_7_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1403" name="/Concat_8" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_8_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1404" name="/Reshape_5" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_5_output_0">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1405" name="/Constant_19" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_19_output_0" />
			</output>
		</layer>
		<layer id="1406" name="/Cast_8" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_8_output_0" />
			</output>
		</layer>
		<layer id="1407" name="/Constant_20" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_20_output_0" />
			</output>
		</layer>
		<layer id="1408" name="/Range" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Range_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1409" name="/Constant_23" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555640" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_23_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1410" name="/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_2_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1411" name="/Shape_6" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1412" name="/Concat_6" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_6_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1413" name="/Expand_1" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1414" name="/Concat_9" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555640" size="8" />
			<output>
				<port id="0" precision="I64" names="/Concat_9_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1415" name="/Reshape_6" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_6_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1416" name="/Constant_35" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_35_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1417" name="/Unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_2_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1418" name="/Constant_25" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_25_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1419" name="/Concat_7" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_7_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1420" name="/Reshape_4" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_4_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1421" name="/Expand" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1422" name="/Concat_10" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555640" size="8" />
			<output>
				<port id="0" precision="I64" names="/Concat_10_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1423" name="/Reshape_7" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_7_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1424" name="/Constant_36" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_36_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1425" name="/Unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_3_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1426" name="/Concat_11" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_11_output_0">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1427" name="/Constant_38" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_38_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1428" name="/Constant_39" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_39_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1429" name="/Constant_40" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_40_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1430" name="/Constant_37" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_37_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1431" name="/Slice_4" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/Slice_4_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1432" name="/Constant_41" type="Const" version="opset1">
			<data element_type="i64" shape="9" offset="2087648" size="72" />
			<output>
				<port id="0" precision="I64" names="/Constant_41_output_0">
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1433" name="/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>9</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Add_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1434" name="/Constant_47" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_47_output_0" />
			</output>
		</layer>
		<layer id="1435" name="/GreaterOrEqual" type="GreaterEqual" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="/GreaterOrEqual_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1436" name="/Less_2" type="Less" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="/Less_2_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1437" name="/And" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="/And_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1438" name="/Constant_43" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_43_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1439" name="/Constant_44" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="2087720" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_44_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1440" name="/Constant_45" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_45_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1441" name="/Constant_42" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_42_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1442" name="/Slice_5" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/Slice_5_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1443" name="/Constant_46" type="Const" version="opset1">
			<data element_type="i64" shape="9" offset="2087728" size="72" />
			<output>
				<port id="0" precision="I64" names="/Constant_46_output_0">
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1444" name="/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>9</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Add_1_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1445" name="/Constant_48" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_48_output_0" />
			</output>
		</layer>
		<layer id="1446" name="/GreaterOrEqual_1" type="GreaterEqual" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="/GreaterOrEqual_1_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1447" name="/And_1" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="/And_1_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1448" name="/Less_3" type="Less" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="/Less_3_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1449" name="/And_2" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="/And_2_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1450" name="/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/Mul_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1451" name="/Add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Add_2_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1452" name="/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/Mul_1_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1453" name="/Add_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Add_3_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1454" name="/Where" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/Where_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1455" name="/MaxPool" type="MaxPool" version="opset8">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" kernel="3, 3" rounding_type="floor" auto_pad="explicit" index_element_type="i64" axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/MaxPool_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1456" name="/Concat" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555640" size="8" />
			<output>
				<port id="0" precision="I64" names="/Concat_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1457" name="/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Reshape_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1458" name="/NonZero_1" type="NonZero" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/NonZero_1_output_0">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1459" name="Constant_32102" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1555648" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1460" name="/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Transpose_2_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1461" name="Constant_32104" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1462" name="/Gather_3" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_3_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1463" name="Constant_32130" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1464" name="/Constant_14" type="Const" version="opset1">
			<data element_type="i64" shape="21" offset="1555672" size="168" />
			<output>
				<port id="0" precision="I64" names="/Constant_14_output_0">
					<dim>21</dim>
				</port>
			</output>
		</layer>
		<layer id="1465" name="/Shape_3" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_3_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1466" name="/Constant_13" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_13_output_0" />
			</output>
		</layer>
		<layer id="1467" name="Constant_32108" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1468" name="/Gather_4" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_4_output_0" />
			</output>
		</layer>
		<layer id="1469" name="/Less_1" type="Less" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>21</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="/Less_1_output_0">
					<dim>21</dim>
				</port>
			</output>
		</layer>
		<layer id="1470" name="/Cast_3" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>21</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_3_output_0">
					<dim>21</dim>
				</port>
			</output>
		</layer>
		<layer id="1471" name="Range_32119" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1472" name="/ReduceSum_1" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="I64">
					<dim>21</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/ReduceSum_1_output_0" />
			</output>
		</layer>
		<layer id="1473" name="Constant_32123" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1474" name="/Gather_5" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>21</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_5_output_0" />
			</output>
		</layer>
		<layer id="1475" name="/Sub_2" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/Sub_2_output_0" />
			</output>
		</layer>
		<layer id="1476" name="Constant_549" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_615">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1477" name="/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1478" name="/Concat_4" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Concat_4_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1479" name="/ConstantOfShape_1" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/ConstantOfShape_1_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1480" name="/Concat_5" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_5_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1481" name="Constant_32368" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1482" name="/Gather_9" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_9_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1483" name="Constant_32375" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1484" name="/Gather_11" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="/Gather_11_output_0">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1485" name="/Cast_10" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_10_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1486" name="Constant_32370" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1487" name="/Gather_10" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="/Gather_10_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1488" name="/Constant_56" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="2087568" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_56_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1489" name="/Unsqueeze_4" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Unsqueeze_4_output_0">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1490" name="/Mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_2_output_0">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1491" name="/Constant_57" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="2087800" size="16" />
			<output>
				<port id="0" precision="I64" names="/Constant_57_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1492" name="/Reshape_9" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Reshape_9_output_0">
					<dim>-1</dim>
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="1493" name="/Flatten" type="Const" version="opset1">
			<data element_type="f32" shape="64, 576" offset="2087816" size="147456" />
			<output>
				<port id="0" precision="FP32" names="/Flatten_output_0">
					<dim>64</dim>
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="1494" name="/Gemm/WithoutBiases" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>576</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>576</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1495" name="Constant_32383" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2235272" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1496" name="Multiply_32386" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1497" name="Multiply_32387" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="2235276" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1498" name="/Gemm" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Gemm_output_0">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1499" name="/activate/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/activate/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1500" name="/activate/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/activate/Mul_output_0">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1501" name="Constant_32398" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="2235532" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1502" name="/Constant_60" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="I32" names="/Constant_60_output_0" />
			</output>
		</layer>
		<layer id="1503" name="/Cast_11" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32" names="/Cast_11_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1504" name="/Constant_58" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="I32" names="/Constant_58_output_0" />
			</output>
		</layer>
		<layer id="1505" name="/CumSum" type="CumSum" version="opset3">
			<data exclusive="false" reverse="false" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="/CumSum_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1506" name="/Constant_59" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="2235536" size="4" />
			<output>
				<port id="0" precision="I32" names="/Constant_59_output_0" />
			</output>
		</layer>
		<layer id="1507" name="/Sub_3" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="/Sub_3_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1508" name="Maximum_32399" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1509" name="/Clip" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="/Clip_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1510" name="Constant_32401" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1511" name="/Gather_12" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_12_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1512" name="Constant_32403" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1513" name="/Gather_13" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32" names="/Gather_13_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1514" name="Constant_32410" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1515" name="/Gather_15" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="/Gather_15_output_0">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1516" name="Constant_32405" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1517" name="/Gather_14" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="/Gather_14_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1518" name="/Constant_61" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="2087568" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_61_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1519" name="/Unsqueeze_5" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Unsqueeze_5_output_0">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1520" name="/Mul_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_3_output_0">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1521" name="/Constant_62" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="2087800" size="16" />
			<output>
				<port id="0" precision="I64" names="/Constant_62_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1522" name="/Reshape_10" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Reshape_10_output_0">
					<dim>-1</dim>
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="1523" name="/Flatten_1" type="Const" version="opset1">
			<data element_type="f32" shape="64, 576" offset="2235540" size="147456" />
			<output>
				<port id="0" precision="FP32" names="/Flatten_1_output_0">
					<dim>64</dim>
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="1524" name="/Gemm_1/WithoutBiases" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>576</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>576</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1525" name="Constant_32418" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2235272" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1526" name="Multiply_32421" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1527" name="Multiply_32422" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="2382996" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1528" name="/Gemm_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Gemm_1_output_0">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1529" name="/activate_1/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/activate_1/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1530" name="/activate_1/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/activate_1/Mul_output_0">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1531" name="/Flatten_2" type="Const" version="opset1">
			<data element_type="f32" shape="64, 64" offset="2383252" size="16384" />
			<output>
				<port id="0" precision="FP32" names="/Flatten_2_output_0">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1532" name="/Gemm_2/WithoutBiases" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1533" name="Constant_32430" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2235272" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1534" name="Multiply_32433" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1535" name="Multiply_32434" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="2399636" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1536" name="/Gemm_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Gemm_2_output_0">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1537" name="/Constant_63" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_63_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1538" name="/Unsqueeze_6" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Unsqueeze_6_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1539" name="/Constant_83" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555640" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_83_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1540" name="/Shape_15" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_15_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1541" name="/Constant_82" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_82_output_0" />
			</output>
		</layer>
		<layer id="1542" name="Constant_32604" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1543" name="/Gather_17" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_17_output_0" />
			</output>
		</layer>
		<layer id="1544" name="Constant_740" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_831">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1545" name="/Unsqueeze_9" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_9_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1546" name="/Constant_84" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="2399896" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_84_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1547" name="/Constant_85" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="2399904" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_85_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1548" name="/Concat_19" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/Concat_19_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1549" name="/Reshape_17" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Reshape_17_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1550" name="/Softmax" type="SoftMax" version="opset8">
			<data axis="3" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Softmax_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1551" name="/Constant_86" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="2399912" size="64" />
			<output>
				<port id="0" precision="FP32" names="/Constant_86_output_0">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1552" name="/Mul_4" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_4_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1553" name="Constant_749" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="2399976" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::ReduceSum_842">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1554" name="/ReduceSum_2" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/ReduceSum_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1555" name="/Constant_87" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="2399984" size="16" />
			<output>
				<port id="0" precision="FP32" names="/Constant_87_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1556" name="/Mul_5" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_5_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1557" name="/Add_5" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_5_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1558" name="/Constant_90" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2400000" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_90_output_0" />
			</output>
		</layer>
		<layer id="1559" name="/Mul_6" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_6_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1560" name="/Constant_92" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_92_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1561" name="/Constant_93" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_93_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1562" name="/Unsqueeze_10" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_10_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1563" name="/Constant_94" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_94_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1564" name="/Constant_91" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_91_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1565" name="/Slice_10" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/Slice_10_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1566" name="/Constant_169" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_169_output_0" />
			</output>
		</layer>
		<layer id="1567" name="/Shape_22" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_22_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1568" name="/Constant_120" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="2087568" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_120_output_0" />
			</output>
		</layer>
		<layer id="1569" name="Constant_32839" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1570" name="/Gather_26" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_26_output_0" />
			</output>
		</layer>
		<layer id="1571" name="/Constant_121" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="2399904" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_121_output_0" />
			</output>
		</layer>
		<layer id="1572" name="/Div_4" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/Div_4_output_0" />
			</output>
		</layer>
		<layer id="1573" name="/Cast_20" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_20_output_0" />
			</output>
		</layer>
		<layer id="1574" name="/Cast_21" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_21_output_0" />
			</output>
		</layer>
		<layer id="1575" name="/Cast_27" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_27_output_0" />
			</output>
		</layer>
		<layer id="1576" name="/Constant_170" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_170_output_0" />
			</output>
		</layer>
		<layer id="1577" name="/Range_7" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Range_7_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1578" name="/Constant_172" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555640" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_172_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1579" name="/Reshape_31" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_31_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1580" name="/Constant_174" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_174_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1581" name="/Shape_29" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_29_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1582" name="/Concat_36" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_36_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1583" name="/Reshape_33" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_33_output_0">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1584" name="/Constant_167" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_167_output_0" />
			</output>
		</layer>
		<layer id="1585" name="/Shape_21" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_21_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1586" name="/Constant_118" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_118_output_0" />
			</output>
		</layer>
		<layer id="1587" name="Constant_32831" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1588" name="/Gather_25" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_25_output_0" />
			</output>
		</layer>
		<layer id="1589" name="/Constant_119" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="2399904" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_119_output_0" />
			</output>
		</layer>
		<layer id="1590" name="/Div_3" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/Div_3_output_0" />
			</output>
		</layer>
		<layer id="1591" name="/Cast_18" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_18_output_0" />
			</output>
		</layer>
		<layer id="1592" name="/Cast_19" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_19_output_0" />
			</output>
		</layer>
		<layer id="1593" name="/Cast_26" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_26_output_0" />
			</output>
		</layer>
		<layer id="1594" name="/Constant_168" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_168_output_0" />
			</output>
		</layer>
		<layer id="1595" name="/Range_6" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Range_6_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1596" name="/Constant_171" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555640" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_171_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1597" name="/Reshape_30" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_30_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1598" name="/Shape_28" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_28_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1599" name="/Concat_34" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_34_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1600" name="/Expand_8" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_8_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1601" name="/Concat_37" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555640" size="8" />
			<output>
				<port id="0" precision="I64" names="/Concat_37_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1602" name="/Reshape_34" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_34_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1603" name="/Constant_183" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_183_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1604" name="/Unsqueeze_19" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_19_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1605" name="/Constant_173" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_173_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1606" name="/Concat_35" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_35_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1607" name="/Reshape_32" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_32_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1608" name="/Expand_7" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_7_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1609" name="/Concat_38" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555640" size="8" />
			<output>
				<port id="0" precision="I64" names="/Concat_38_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1610" name="/Reshape_35" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_35_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1611" name="/Constant_184" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_184_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1612" name="/Unsqueeze_20" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_20_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1613" name="/Concat_39" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_39_output_0">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1614" name="Constant_33296" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1615" name="/Gather_35" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_35_output_0">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1616" name="/ConstantOfShape_5" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="2087584" size="16" />
			<output>
				<port id="0" precision="I64" names="/ConstantOfShape_5_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1617" name="/Expand_9" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_9_output_0">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1618" name="Convert_33322" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="2087600" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1619" name="/Tile_1" type="Tile" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Tile_1_output_0">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1620" name="/Cast_28" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_28_output_0">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1621" name="/Constant_192" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2087616" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_192_output_0" />
			</output>
		</layer>
		<layer id="1622" name="/Add_10" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_10_output_0">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1623" name="Constant_33036" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1555584" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1624" name="/Transpose_7" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Transpose_7_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1625" name="/Concat_33" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="2400008" size="24" />
			<output>
				<port id="0" precision="I64" names="/Concat_33_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1626" name="/Reshape_27" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Reshape_27_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1627" name="Constant_33062" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1628" name="/Gather_27" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="/Gather_27_output_0">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1629" name="/Constant_124" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_124_output_0" />
			</output>
		</layer>
		<layer id="1630" name="/Cast_23" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_23_output_0" />
			</output>
		</layer>
		<layer id="1631" name="/Constant_125" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_125_output_0" />
			</output>
		</layer>
		<layer id="1632" name="/Range_5" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Range_5_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1633" name="/Constant_127" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555640" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_127_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1634" name="/Reshape_22" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_22_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1635" name="/Constant_129" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_129_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1636" name="/Shape_24" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_24_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1637" name="/Concat_29" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_29_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1638" name="/Reshape_24" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_24_output_0">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1639" name="/Constant_122" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_122_output_0" />
			</output>
		</layer>
		<layer id="1640" name="/Cast_22" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_22_output_0" />
			</output>
		</layer>
		<layer id="1641" name="/Constant_123" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_123_output_0" />
			</output>
		</layer>
		<layer id="1642" name="/Range_4" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Range_4_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1643" name="/Constant_126" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555640" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_126_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1644" name="/Reshape_21" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_21_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1645" name="/Shape_23" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_23_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1646" name="/Concat_27" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_27_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1647" name="/Expand_6" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_6_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1648" name="/Concat_30" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555640" size="8" />
			<output>
				<port id="0" precision="I64" names="/Concat_30_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1649" name="/Reshape_25" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_25_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1650" name="/Constant_138" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_138_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1651" name="/Unsqueeze_14" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_14_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1652" name="/Constant_128" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_128_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1653" name="/Concat_28" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_28_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1654" name="/Reshape_23" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_23_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1655" name="/Expand_5" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_5_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1656" name="/Concat_31" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555640" size="8" />
			<output>
				<port id="0" precision="I64" names="/Concat_31_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1657" name="/Reshape_26" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_26_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1658" name="/Constant_139" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_139_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1659" name="/Unsqueeze_15" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_15_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1660" name="/Concat_32" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_32_output_0">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1661" name="/Constant_141" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_141_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1662" name="/Constant_142" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_142_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1663" name="/Constant_143" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_143_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1664" name="/Constant_140" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_140_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1665" name="/Slice_18" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/Slice_18_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1666" name="/Constant_144" type="Const" version="opset1">
			<data element_type="i64" shape="9" offset="2087648" size="72" />
			<output>
				<port id="0" precision="I64" names="/Constant_144_output_0">
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1667" name="/Add_6" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>9</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Add_6_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1668" name="/Constant_150" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_150_output_0" />
			</output>
		</layer>
		<layer id="1669" name="/GreaterOrEqual_2" type="GreaterEqual" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="/GreaterOrEqual_2_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1670" name="/Less_6" type="Less" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="/Less_6_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1671" name="/And_3" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="/And_3_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1672" name="/Constant_146" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_146_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1673" name="/Constant_147" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="2087720" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_147_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1674" name="/Constant_148" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_148_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1675" name="/Constant_145" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_145_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1676" name="/Slice_19" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/Slice_19_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1677" name="/Constant_149" type="Const" version="opset1">
			<data element_type="i64" shape="9" offset="2087728" size="72" />
			<output>
				<port id="0" precision="I64" names="/Constant_149_output_0">
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1678" name="/Add_7" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>9</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Add_7_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1679" name="/Constant_151" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_151_output_0" />
			</output>
		</layer>
		<layer id="1680" name="/GreaterOrEqual_3" type="GreaterEqual" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="/GreaterOrEqual_3_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1681" name="/And_4" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="/And_4_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1682" name="/Less_7" type="Less" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="/Less_7_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1683" name="/And_5" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="/And_5_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1684" name="/Mul_7" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/Mul_7_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1685" name="/Add_8" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Add_8_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1686" name="/Mul_8" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/Mul_8_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1687" name="/Add_9" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Add_9_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1688" name="/Where_1" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/Where_1_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1689" name="/MaxPool_1" type="MaxPool" version="opset8">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" kernel="3, 3" rounding_type="floor" auto_pad="explicit" index_element_type="i64" axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/MaxPool_1_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1690" name="/Concat_21" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555640" size="8" />
			<output>
				<port id="0" precision="I64" names="/Concat_21_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1691" name="/Reshape_19" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Reshape_19_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1692" name="/NonZero_3" type="NonZero" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/NonZero_3_output_0">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1693" name="Constant_32798" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1555648" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1694" name="/Transpose_6" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Transpose_6_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1695" name="Constant_32800" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1696" name="/Gather_22" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_22_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1697" name="Constant_32826" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1698" name="/Constant_117" type="Const" version="opset1">
			<data element_type="i64" shape="21" offset="1555672" size="168" />
			<output>
				<port id="0" precision="I64" names="/Constant_117_output_0">
					<dim>21</dim>
				</port>
			</output>
		</layer>
		<layer id="1699" name="/Shape_20" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_20_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1700" name="/Constant_116" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_116_output_0" />
			</output>
		</layer>
		<layer id="1701" name="Constant_32804" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1702" name="/Gather_23" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_23_output_0" />
			</output>
		</layer>
		<layer id="1703" name="/Less_5" type="Less" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>21</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="/Less_5_output_0">
					<dim>21</dim>
				</port>
			</output>
		</layer>
		<layer id="1704" name="/Cast_17" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>21</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_17_output_0">
					<dim>21</dim>
				</port>
			</output>
		</layer>
		<layer id="1705" name="Range_32815" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1706" name="/ReduceSum_4" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="I64">
					<dim>21</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/ReduceSum_4_output_0" />
			</output>
		</layer>
		<layer id="1707" name="Constant_32819" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1708" name="/Gather_24" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>21</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_24_output_0" />
			</output>
		</layer>
		<layer id="1709" name="/Sub_5" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/Sub_5_output_0" />
			</output>
		</layer>
		<layer id="1710" name="Constant_847" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_946">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1711" name="/Unsqueeze_13" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_13_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1712" name="/Concat_25" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Concat_25_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1713" name="/ConstantOfShape_4" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/ConstantOfShape_4_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1714" name="/Concat_26" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_26_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1715" name="Constant_33064" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1716" name="/Gather_28" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_28_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1717" name="Constant_33071" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1718" name="/Gather_30" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="/Gather_30_output_0">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1719" name="/Cast_24" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_24_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1720" name="Constant_33066" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1721" name="/Gather_29" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="/Gather_29_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1722" name="/Constant_159" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="2087568" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_159_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1723" name="/Unsqueeze_16" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Unsqueeze_16_output_0">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1724" name="/Mul_9" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_9_output_0">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="1725" name="/Constant_160" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="2400032" size="16" />
			<output>
				<port id="0" precision="I64" names="/Constant_160_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1726" name="/Reshape_28" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Reshape_28_output_0">
					<dim>-1</dim>
					<dim>864</dim>
				</port>
			</output>
		</layer>
		<layer id="1727" name="/Flatten_3" type="Const" version="opset1">
			<data element_type="f32" shape="64, 864" offset="2400048" size="221184" />
			<output>
				<port id="0" precision="FP32" names="/Flatten_3_output_0">
					<dim>64</dim>
					<dim>864</dim>
				</port>
			</output>
		</layer>
		<layer id="1728" name="/Gemm_3/WithoutBiases" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>864</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>864</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1729" name="Constant_33079" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2235272" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1730" name="Multiply_33082" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1731" name="Multiply_33083" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="2621232" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1732" name="/Gemm_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Gemm_3_output_0">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1733" name="/activate_2/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/activate_2/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1734" name="/activate_2/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/activate_2/Mul_output_0">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1735" name="Constant_33094" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="2235532" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1736" name="/Constant_163" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="I32" names="/Constant_163_output_0" />
			</output>
		</layer>
		<layer id="1737" name="/Cast_25" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32" names="/Cast_25_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1738" name="/Constant_161" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="I32" names="/Constant_161_output_0" />
			</output>
		</layer>
		<layer id="1739" name="/CumSum_1" type="CumSum" version="opset3">
			<data exclusive="false" reverse="false" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="/CumSum_1_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1740" name="/Constant_162" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="2235536" size="4" />
			<output>
				<port id="0" precision="I32" names="/Constant_162_output_0" />
			</output>
		</layer>
		<layer id="1741" name="/Sub_6" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="/Sub_6_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1742" name="Maximum_33095" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1743" name="/Clip_1" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="/Clip_1_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1744" name="Constant_33097" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1745" name="/Gather_31" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_31_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1746" name="Constant_33099" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1747" name="/Gather_32" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32" names="/Gather_32_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1748" name="Constant_33106" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1749" name="/Gather_34" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="/Gather_34_output_0">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1750" name="Constant_33101" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1751" name="/Gather_33" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="/Gather_33_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1752" name="/Constant_164" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="2087568" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_164_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1753" name="/Unsqueeze_17" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Unsqueeze_17_output_0">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1754" name="/Mul_10" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_10_output_0">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1755" name="/Constant_165" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="2087800" size="16" />
			<output>
				<port id="0" precision="I64" names="/Constant_165_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1756" name="/Reshape_29" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Reshape_29_output_0">
					<dim>-1</dim>
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="1757" name="/Flatten_4" type="Const" version="opset1">
			<data element_type="f32" shape="64, 576" offset="2621488" size="147456" />
			<output>
				<port id="0" precision="FP32" names="/Flatten_4_output_0">
					<dim>64</dim>
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="1758" name="/Gemm_4/WithoutBiases" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>576</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>576</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1759" name="Constant_33114" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2235272" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1760" name="Multiply_33117" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1761" name="Multiply_33118" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="2768944" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1762" name="/Gemm_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Gemm_4_output_0">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1763" name="/activate_3/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/activate_3/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1764" name="/activate_3/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/activate_3/Mul_output_0">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1765" name="/Flatten_5" type="Const" version="opset1">
			<data element_type="f32" shape="64, 64" offset="2769200" size="16384" />
			<output>
				<port id="0" precision="FP32" names="/Flatten_5_output_0">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1766" name="/Gemm_5/WithoutBiases" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1767" name="Constant_33126" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2235272" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1768" name="Multiply_33129" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1769" name="Multiply_33130" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="2785584" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1770" name="/Gemm_5" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Gemm_5_output_0">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1771" name="/Constant_166" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_166_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1772" name="/Unsqueeze_18" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Unsqueeze_18_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1773" name="/Constant_186" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555640" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_186_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1774" name="/Shape_32" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_32_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1775" name="/Constant_185" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_185_output_0" />
			</output>
		</layer>
		<layer id="1776" name="Constant_33300" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1777" name="/Gather_36" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_36_output_0" />
			</output>
		</layer>
		<layer id="1778" name="Constant_1038" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_1160">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1779" name="/Unsqueeze_21" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_21_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1780" name="/Constant_187" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="2399896" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_187_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1781" name="/Constant_188" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="2399904" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_188_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1782" name="/Concat_40" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/Concat_40_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1783" name="/Reshape_36" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Reshape_36_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1784" name="/Softmax_1" type="SoftMax" version="opset8">
			<data axis="3" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Softmax_1_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1785" name="/Constant_189" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="2399912" size="64" />
			<output>
				<port id="0" precision="FP32" names="/Constant_189_output_0">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1786" name="/Mul_11" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_11_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1787" name="/ReduceSum_5" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/ReduceSum_5_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1788" name="/Constant_190" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="2399984" size="16" />
			<output>
				<port id="0" precision="FP32" names="/Constant_190_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1789" name="/Mul_12" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_12_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1790" name="/Add_11" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_11_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1791" name="/Constant_193" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2785840" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_193_output_0" />
			</output>
		</layer>
		<layer id="1792" name="/Mul_13" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_13_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1793" name="/Constant_195" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_195_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1794" name="/Constant_196" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_196_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1795" name="/Unsqueeze_22" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_22_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1796" name="/Constant_197" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_197_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1797" name="/Constant_194" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_194_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1798" name="/Slice_24" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/Slice_24_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1799" name="/Constant_272" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_272_output_0" />
			</output>
		</layer>
		<layer id="1800" name="/Shape_39" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_39_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1801" name="/Constant_223" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="2087568" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_223_output_0" />
			</output>
		</layer>
		<layer id="1802" name="Constant_33533" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1803" name="/Gather_45" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_45_output_0" />
			</output>
		</layer>
		<layer id="1804" name="/Constant_224" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="2785848" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_224_output_0" />
			</output>
		</layer>
		<layer id="1805" name="/Div_6" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/Div_6_output_0" />
			</output>
		</layer>
		<layer id="1806" name="/Cast_34" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_34_output_0" />
			</output>
		</layer>
		<layer id="1807" name="/Cast_35" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_35_output_0" />
			</output>
		</layer>
		<layer id="1808" name="/Cast_41" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_41_output_0" />
			</output>
		</layer>
		<layer id="1809" name="/Constant_273" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_273_output_0" />
			</output>
		</layer>
		<layer id="1810" name="/Range_11" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Range_11_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1811" name="/Constant_275" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555640" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_275_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1812" name="/Reshape_50" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_50_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1813" name="/Constant_277" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_277_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1814" name="/Shape_46" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_46_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1815" name="/Concat_57" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_57_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1816" name="/Reshape_52" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_52_output_0">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1817" name="/Constant_270" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_270_output_0" />
			</output>
		</layer>
		<layer id="1818" name="/Shape_38" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_38_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1819" name="/Constant_221" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_221_output_0" />
			</output>
		</layer>
		<layer id="1820" name="Constant_33525" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1821" name="/Gather_44" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_44_output_0" />
			</output>
		</layer>
		<layer id="1822" name="/Constant_222" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="2785848" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_222_output_0" />
			</output>
		</layer>
		<layer id="1823" name="/Div_5" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/Div_5_output_0" />
			</output>
		</layer>
		<layer id="1824" name="/Cast_32" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_32_output_0" />
			</output>
		</layer>
		<layer id="1825" name="/Cast_33" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_33_output_0" />
			</output>
		</layer>
		<layer id="1826" name="/Cast_40" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_40_output_0" />
			</output>
		</layer>
		<layer id="1827" name="/Constant_271" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_271_output_0" />
			</output>
		</layer>
		<layer id="1828" name="/Range_10" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Range_10_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1829" name="/Constant_274" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555640" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_274_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1830" name="/Reshape_49" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_49_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1831" name="/Shape_45" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_45_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1832" name="/Concat_55" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_55_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1833" name="/Expand_13" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_13_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1834" name="/Concat_58" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555640" size="8" />
			<output>
				<port id="0" precision="I64" names="/Concat_58_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1835" name="/Reshape_53" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_53_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1836" name="/Constant_286" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_286_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1837" name="/Unsqueeze_31" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_31_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1838" name="/Constant_276" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_276_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1839" name="/Concat_56" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_56_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1840" name="/Reshape_51" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_51_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1841" name="/Expand_12" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_12_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1842" name="/Concat_59" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555640" size="8" />
			<output>
				<port id="0" precision="I64" names="/Concat_59_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1843" name="/Reshape_54" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_54_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1844" name="/Constant_287" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_287_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1845" name="/Unsqueeze_32" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_32_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1846" name="/Concat_60" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_60_output_0">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1847" name="Constant_33990" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1848" name="/Gather_54" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_54_output_0">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1849" name="/ConstantOfShape_8" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="2087584" size="16" />
			<output>
				<port id="0" precision="I64" names="/ConstantOfShape_8_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1850" name="/Expand_14" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_14_output_0">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1851" name="Convert_34016" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="2087600" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1852" name="/Tile_2" type="Tile" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Tile_2_output_0">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1853" name="/Cast_42" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_42_output_0">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1854" name="/Constant_295" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2087616" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_295_output_0" />
			</output>
		</layer>
		<layer id="1855" name="/Add_16" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_16_output_0">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1856" name="Constant_33730" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1555584" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1857" name="/Transpose_11" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Transpose_11_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1858" name="/Concat_54" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="2785856" size="24" />
			<output>
				<port id="0" precision="I64" names="/Concat_54_output_0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1859" name="/Reshape_46" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Reshape_46_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1860" name="Constant_33756" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1861" name="/Gather_46" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="/Gather_46_output_0">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1862" name="/Constant_227" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_227_output_0" />
			</output>
		</layer>
		<layer id="1863" name="/Cast_37" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_37_output_0" />
			</output>
		</layer>
		<layer id="1864" name="/Constant_228" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_228_output_0" />
			</output>
		</layer>
		<layer id="1865" name="/Range_9" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Range_9_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1866" name="/Constant_230" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555640" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_230_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1867" name="/Reshape_41" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_41_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1868" name="/Constant_232" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_232_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1869" name="/Shape_41" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_41_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1870" name="/Concat_50" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_50_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1871" name="/Reshape_43" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_43_output_0">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1872" name="/Constant_225" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_225_output_0" />
			</output>
		</layer>
		<layer id="1873" name="/Cast_36" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_36_output_0" />
			</output>
		</layer>
		<layer id="1874" name="/Constant_226" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_226_output_0" />
			</output>
		</layer>
		<layer id="1875" name="/Range_8" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Range_8_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1876" name="/Constant_229" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555640" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_229_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1877" name="/Reshape_40" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_40_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1878" name="/Shape_40" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_40_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1879" name="/Concat_48" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_48_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1880" name="/Expand_11" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_11_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1881" name="/Concat_51" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555640" size="8" />
			<output>
				<port id="0" precision="I64" names="/Concat_51_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1882" name="/Reshape_44" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_44_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1883" name="/Constant_241" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_241_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1884" name="/Unsqueeze_26" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_26_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1885" name="/Constant_231" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_231_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1886" name="/Concat_49" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_49_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1887" name="/Reshape_42" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_42_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1888" name="/Expand_10" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Expand_10_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1889" name="/Concat_52" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555640" size="8" />
			<output>
				<port id="0" precision="I64" names="/Concat_52_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1890" name="/Reshape_45" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Reshape_45_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1891" name="/Constant_242" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_242_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1892" name="/Unsqueeze_27" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_27_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1893" name="/Concat_53" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_53_output_0">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1894" name="/Constant_244" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_244_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1895" name="/Constant_245" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_245_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1896" name="/Constant_246" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_246_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1897" name="/Constant_243" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_243_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1898" name="/Slice_32" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/Slice_32_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1899" name="/Constant_247" type="Const" version="opset1">
			<data element_type="i64" shape="9" offset="2087648" size="72" />
			<output>
				<port id="0" precision="I64" names="/Constant_247_output_0">
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1900" name="/Add_12" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>9</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Add_12_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1901" name="/Constant_253" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_253_output_0" />
			</output>
		</layer>
		<layer id="1902" name="/GreaterOrEqual_4" type="GreaterEqual" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="/GreaterOrEqual_4_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1903" name="/Less_10" type="Less" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="/Less_10_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1904" name="/And_6" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="/And_6_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1905" name="/Constant_249" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_249_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1906" name="/Constant_250" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="2087720" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_250_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1907" name="/Constant_251" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_251_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1908" name="/Constant_248" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_248_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1909" name="/Slice_33" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/Slice_33_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1910" name="/Constant_252" type="Const" version="opset1">
			<data element_type="i64" shape="9" offset="2087728" size="72" />
			<output>
				<port id="0" precision="I64" names="/Constant_252_output_0">
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1911" name="/Add_13" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>9</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Add_13_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1912" name="/Constant_254" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_254_output_0" />
			</output>
		</layer>
		<layer id="1913" name="/GreaterOrEqual_5" type="GreaterEqual" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="/GreaterOrEqual_5_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1914" name="/And_7" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="/And_7_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1915" name="/Less_11" type="Less" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="/Less_11_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1916" name="/And_8" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="/And_8_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1917" name="/Mul_14" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/Mul_14_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1918" name="/Add_14" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Add_14_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1919" name="/Mul_15" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/Mul_15_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1920" name="/Add_15" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Add_15_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1921" name="/Where_2" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="/Where_2_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1922" name="/MaxPool_2" type="MaxPool" version="opset8">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" kernel="3, 3" rounding_type="floor" auto_pad="explicit" index_element_type="i64" axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/MaxPool_2_output_0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1923" name="/Concat_42" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555640" size="8" />
			<output>
				<port id="0" precision="I64" names="/Concat_42_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1924" name="/Reshape_38" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Reshape_38_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1925" name="/NonZero_5" type="NonZero" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/NonZero_5_output_0">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1926" name="Constant_33492" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="1555648" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1927" name="/Transpose_10" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Transpose_10_output_0">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1928" name="Constant_33494" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1929" name="/Gather_41" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_41_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1930" name="Constant_33520" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1931" name="/Constant_220" type="Const" version="opset1">
			<data element_type="i64" shape="21" offset="1555672" size="168" />
			<output>
				<port id="0" precision="I64" names="/Constant_220_output_0">
					<dim>21</dim>
				</port>
			</output>
		</layer>
		<layer id="1932" name="/Shape_37" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_37_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1933" name="/Constant_219" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_219_output_0" />
			</output>
		</layer>
		<layer id="1934" name="Constant_33498" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1935" name="/Gather_42" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_42_output_0" />
			</output>
		</layer>
		<layer id="1936" name="/Less_9" type="Less" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>21</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="/Less_9_output_0">
					<dim>21</dim>
				</port>
			</output>
		</layer>
		<layer id="1937" name="/Cast_31" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>21</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Cast_31_output_0">
					<dim>21</dim>
				</port>
			</output>
		</layer>
		<layer id="1938" name="Range_33509" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1939" name="/ReduceSum_7" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="I64">
					<dim>21</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/ReduceSum_7_output_0" />
			</output>
		</layer>
		<layer id="1940" name="Constant_33513" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1941" name="/Gather_43" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>21</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_43_output_0" />
			</output>
		</layer>
		<layer id="1942" name="/Sub_8" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="/Sub_8_output_0" />
			</output>
		</layer>
		<layer id="1943" name="Constant_1143" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_1273">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1944" name="/Unsqueeze_25" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_25_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1945" name="/Concat_46" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Concat_46_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1946" name="/ConstantOfShape_7" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/ConstantOfShape_7_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1947" name="/Concat_47" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Concat_47_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1948" name="Constant_33758" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1949" name="/Gather_47" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_47_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1950" name="Constant_33765" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1951" name="/Gather_49" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="/Gather_49_output_0">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1952" name="/Cast_38" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_38_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1953" name="Constant_33760" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1954" name="/Gather_48" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="/Gather_48_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1955" name="/Constant_262" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="2087568" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_262_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1956" name="/Unsqueeze_28" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Unsqueeze_28_output_0">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1957" name="/Mul_16" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_16_output_0">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="1958" name="/Constant_263" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="2785880" size="16" />
			<output>
				<port id="0" precision="I64" names="/Constant_263_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1959" name="/Reshape_47" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Reshape_47_output_0">
					<dim>-1</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1960" name="/Flatten_6" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1152" offset="2785896" size="294912" />
			<output>
				<port id="0" precision="FP32" names="/Flatten_6_output_0">
					<dim>64</dim>
					<dim>1152</dim>
				</port>
			</output>
		</layer>
		<layer id="1961" name="/Gemm_6/WithoutBiases" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1152</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1152</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1962" name="Constant_33773" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2235272" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1963" name="Multiply_33776" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1964" name="Multiply_33777" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="3080808" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1965" name="/Gemm_6" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Gemm_6_output_0">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1966" name="/activate_4/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/activate_4/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1967" name="/activate_4/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/activate_4/Mul_output_0">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1968" name="Constant_33788" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="2235532" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="1969" name="/Constant_266" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="I32" names="/Constant_266_output_0" />
			</output>
		</layer>
		<layer id="1970" name="/Cast_39" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32" names="/Cast_39_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1971" name="/Constant_264" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="209024" size="4" />
			<output>
				<port id="0" precision="I32" names="/Constant_264_output_0" />
			</output>
		</layer>
		<layer id="1972" name="/CumSum_2" type="CumSum" version="opset3">
			<data exclusive="false" reverse="false" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="/CumSum_2_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1973" name="/Constant_265" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="2235536" size="4" />
			<output>
				<port id="0" precision="I32" names="/Constant_265_output_0" />
			</output>
		</layer>
		<layer id="1974" name="/Sub_9" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="/Sub_9_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1975" name="Maximum_33789" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1976" name="/Clip_2" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32">
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32" names="/Clip_2_output_0">
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1977" name="Constant_33791" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1978" name="/Gather_50" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_50_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1979" name="Constant_33793" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1980" name="/Gather_51" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I32" names="/Gather_51_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1981" name="Constant_33800" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1982" name="/Gather_53" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="/Gather_53_output_0">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1983" name="Constant_33795" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="1984" name="/Gather_52" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="FP32" names="/Gather_52_output_0">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="1985" name="/Constant_267" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="2087568" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_267_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1986" name="/Unsqueeze_29" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Unsqueeze_29_output_0">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1987" name="/Mul_17" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_17_output_0">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1988" name="/Constant_268" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="2087800" size="16" />
			<output>
				<port id="0" precision="I64" names="/Constant_268_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1989" name="/Reshape_48" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>9</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Reshape_48_output_0">
					<dim>-1</dim>
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="1990" name="/Flatten_7" type="Const" version="opset1">
			<data element_type="f32" shape="64, 576" offset="3081064" size="147456" />
			<output>
				<port id="0" precision="FP32" names="/Flatten_7_output_0">
					<dim>64</dim>
					<dim>576</dim>
				</port>
			</output>
		</layer>
		<layer id="1991" name="/Gemm_7/WithoutBiases" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>576</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>576</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1992" name="Constant_33808" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2235272" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1993" name="Multiply_33811" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1994" name="Multiply_33812" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="3228520" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1995" name="/Gemm_7" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Gemm_7_output_0">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1996" name="/activate_5/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/activate_5/Sigmoid_output_0">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1997" name="/activate_5/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/activate_5/Mul_output_0">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1998" name="/Flatten_8" type="Const" version="opset1">
			<data element_type="f32" shape="64, 64" offset="3228776" size="16384" />
			<output>
				<port id="0" precision="FP32" names="/Flatten_8_output_0">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1999" name="/Gemm_8/WithoutBiases" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="2000" name="Constant_33820" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2235272" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="2001" name="Multiply_33823" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="2002" name="Multiply_33824" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="3245160" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="2003" name="/Gemm_8" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Gemm_8_output_0">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="2004" name="/Constant_269" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_269_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="2005" name="/Unsqueeze_30" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Unsqueeze_30_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="2006" name="/Constant_289" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555640" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_289_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="2007" name="/Shape_49" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/Shape_49_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="2008" name="/Constant_288" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_288_output_0" />
			</output>
		</layer>
		<layer id="2009" name="Constant_33994" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="2010" name="/Gather_55" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/Gather_55_output_0" />
			</output>
		</layer>
		<layer id="2011" name="Constant_1334" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_1487">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="2012" name="/Unsqueeze_33" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_33_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="2013" name="/Constant_290" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="2399896" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_290_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="2014" name="/Constant_291" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="2399904" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_291_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="2015" name="/Concat_61" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I64" names="/Concat_61_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="2016" name="/Reshape_55" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Reshape_55_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="2017" name="/Softmax_2" type="SoftMax" version="opset8">
			<data axis="3" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Softmax_2_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="2018" name="/Constant_292" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="2399912" size="64" />
			<output>
				<port id="0" precision="FP32" names="/Constant_292_output_0">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="2019" name="/Mul_18" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_18_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="2020" name="/ReduceSum_8" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/ReduceSum_8_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="2021" name="/Constant_293" type="Const" version="opset1">
			<data element_type="f32" shape="4" offset="2399984" size="16" />
			<output>
				<port id="0" precision="FP32" names="/Constant_293_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="2022" name="/Mul_19" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_19_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="2023" name="/Add_17" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_17_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="2024" name="/Constant_296" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3245416" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_296_output_0" />
			</output>
		</layer>
		<layer id="2025" name="/Mul_20" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_20_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="2026" name="/Constant_298" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_298_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="2027" name="/Constant_299" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1555664" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_299_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="2028" name="/Unsqueeze_34" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/Unsqueeze_34_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="2029" name="/Constant_300" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_300_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="2030" name="/Constant_297" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1386144" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_297_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="2031" name="/Slice_38" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/Slice_38_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="2032" name="boxes" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="boxes">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="2033" name="boxes/sink_port_0" type="Result" version="opset1" output_names="boxes">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>4</dim>
				</port>
			</input>
		</layer>
		<layer id="2034" name="scores/sink_port_0" type="Result" version="opset1" output_names="scores">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>5</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="1333" to-port="0" />
		<edge from-layer="0" from-port="0" to-layer="1351" to-port="0" />
		<edge from-layer="0" from-port="0" to-layer="1567" to-port="0" />
		<edge from-layer="0" from-port="0" to-layer="1585" to-port="0" />
		<edge from-layer="0" from-port="0" to-layer="1800" to-port="0" />
		<edge from-layer="0" from-port="0" to-layer="1818" to-port="0" />
		<edge from-layer="0" from-port="0" to-layer="2" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="1296" to-port="1" />
		<edge from-layer="1" from-port="0" to-layer="1077" to-port="1" />
		<edge from-layer="1" from-port="0" to-layer="857" to-port="1" />
		<edge from-layer="2" from-port="1" to-layer="4" to-port="0" />
		<edge from-layer="3" from-port="0" to-layer="4" to-port="1" />
		<edge from-layer="4" from-port="2" to-layer="6" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="6" to-port="1" />
		<edge from-layer="6" from-port="2" to-layer="8" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="8" to-port="1" />
		<edge from-layer="8" from-port="2" to-layer="10" to-port="0" />
		<edge from-layer="9" from-port="0" to-layer="10" to-port="1" />
		<edge from-layer="10" from-port="2" to-layer="12" to-port="0" />
		<edge from-layer="11" from-port="0" to-layer="12" to-port="1" />
		<edge from-layer="12" from-port="2" to-layer="13" to-port="0" />
		<edge from-layer="13" from-port="1" to-layer="15" to-port="0" />
		<edge from-layer="14" from-port="0" to-layer="15" to-port="1" />
		<edge from-layer="15" from-port="2" to-layer="17" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="17" to-port="1" />
		<edge from-layer="17" from-port="2" to-layer="18" to-port="0" />
		<edge from-layer="18" from-port="1" to-layer="20" to-port="0" />
		<edge from-layer="19" from-port="0" to-layer="20" to-port="1" />
		<edge from-layer="20" from-port="2" to-layer="22" to-port="0" />
		<edge from-layer="21" from-port="0" to-layer="22" to-port="1" />
		<edge from-layer="22" from-port="2" to-layer="23" to-port="0" />
		<edge from-layer="23" from-port="1" to-layer="25" to-port="0" />
		<edge from-layer="24" from-port="0" to-layer="25" to-port="1" />
		<edge from-layer="25" from-port="2" to-layer="27" to-port="0" />
		<edge from-layer="26" from-port="0" to-layer="27" to-port="1" />
		<edge from-layer="27" from-port="2" to-layer="28" to-port="0" />
		<edge from-layer="28" from-port="1" to-layer="30" to-port="0" />
		<edge from-layer="29" from-port="0" to-layer="30" to-port="1" />
		<edge from-layer="30" from-port="2" to-layer="32" to-port="0" />
		<edge from-layer="31" from-port="0" to-layer="32" to-port="1" />
		<edge from-layer="32" from-port="2" to-layer="33" to-port="0" />
		<edge from-layer="33" from-port="1" to-layer="701" to-port="0" />
		<edge from-layer="33" from-port="1" to-layer="35" to-port="0" />
		<edge from-layer="34" from-port="0" to-layer="35" to-port="1" />
		<edge from-layer="35" from-port="2" to-layer="37" to-port="0" />
		<edge from-layer="36" from-port="0" to-layer="37" to-port="1" />
		<edge from-layer="37" from-port="2" to-layer="42" to-port="0" />
		<edge from-layer="38" from-port="0" to-layer="42" to-port="1" />
		<edge from-layer="39" from-port="0" to-layer="42" to-port="2" />
		<edge from-layer="40" from-port="0" to-layer="42" to-port="3" />
		<edge from-layer="41" from-port="0" to-layer="42" to-port="4" />
		<edge from-layer="42" from-port="5" to-layer="47" to-port="0" />
		<edge from-layer="43" from-port="0" to-layer="44" to-port="0" />
		<edge from-layer="44" from-port="1" to-layer="46" to-port="0" />
		<edge from-layer="45" from-port="0" to-layer="46" to-port="1" />
		<edge from-layer="46" from-port="2" to-layer="47" to-port="1" />
		<edge from-layer="47" from-port="2" to-layer="49" to-port="0" />
		<edge from-layer="48" from-port="0" to-layer="49" to-port="1" />
		<edge from-layer="49" from-port="2" to-layer="50" to-port="0" />
		<edge from-layer="50" from-port="1" to-layer="55" to-port="0" />
		<edge from-layer="51" from-port="0" to-layer="55" to-port="1" />
		<edge from-layer="52" from-port="0" to-layer="55" to-port="2" />
		<edge from-layer="53" from-port="0" to-layer="55" to-port="3" />
		<edge from-layer="54" from-port="0" to-layer="55" to-port="4" />
		<edge from-layer="55" from-port="5" to-layer="60" to-port="0" />
		<edge from-layer="56" from-port="0" to-layer="57" to-port="0" />
		<edge from-layer="57" from-port="1" to-layer="59" to-port="0" />
		<edge from-layer="58" from-port="0" to-layer="59" to-port="1" />
		<edge from-layer="59" from-port="2" to-layer="60" to-port="1" />
		<edge from-layer="60" from-port="2" to-layer="62" to-port="0" />
		<edge from-layer="61" from-port="0" to-layer="62" to-port="1" />
		<edge from-layer="62" from-port="2" to-layer="63" to-port="0" />
		<edge from-layer="63" from-port="1" to-layer="68" to-port="0" />
		<edge from-layer="64" from-port="0" to-layer="68" to-port="1" />
		<edge from-layer="65" from-port="0" to-layer="68" to-port="2" />
		<edge from-layer="66" from-port="0" to-layer="68" to-port="3" />
		<edge from-layer="67" from-port="0" to-layer="68" to-port="4" />
		<edge from-layer="68" from-port="5" to-layer="73" to-port="0" />
		<edge from-layer="69" from-port="0" to-layer="70" to-port="0" />
		<edge from-layer="70" from-port="1" to-layer="72" to-port="0" />
		<edge from-layer="71" from-port="0" to-layer="72" to-port="1" />
		<edge from-layer="72" from-port="2" to-layer="73" to-port="1" />
		<edge from-layer="73" from-port="2" to-layer="75" to-port="0" />
		<edge from-layer="74" from-port="0" to-layer="75" to-port="1" />
		<edge from-layer="75" from-port="2" to-layer="80" to-port="0" />
		<edge from-layer="76" from-port="0" to-layer="80" to-port="1" />
		<edge from-layer="77" from-port="0" to-layer="80" to-port="2" />
		<edge from-layer="78" from-port="0" to-layer="80" to-port="3" />
		<edge from-layer="79" from-port="0" to-layer="80" to-port="4" />
		<edge from-layer="80" from-port="5" to-layer="119" to-port="1" />
		<edge from-layer="80" from-port="5" to-layer="85" to-port="0" />
		<edge from-layer="81" from-port="0" to-layer="82" to-port="0" />
		<edge from-layer="82" from-port="1" to-layer="84" to-port="0" />
		<edge from-layer="83" from-port="0" to-layer="84" to-port="1" />
		<edge from-layer="84" from-port="2" to-layer="85" to-port="1" />
		<edge from-layer="85" from-port="2" to-layer="87" to-port="0" />
		<edge from-layer="86" from-port="0" to-layer="87" to-port="1" />
		<edge from-layer="87" from-port="2" to-layer="88" to-port="0" />
		<edge from-layer="88" from-port="1" to-layer="93" to-port="0" />
		<edge from-layer="89" from-port="0" to-layer="93" to-port="1" />
		<edge from-layer="90" from-port="0" to-layer="93" to-port="2" />
		<edge from-layer="91" from-port="0" to-layer="93" to-port="3" />
		<edge from-layer="92" from-port="0" to-layer="93" to-port="4" />
		<edge from-layer="93" from-port="5" to-layer="98" to-port="0" />
		<edge from-layer="94" from-port="0" to-layer="95" to-port="0" />
		<edge from-layer="95" from-port="1" to-layer="97" to-port="0" />
		<edge from-layer="96" from-port="0" to-layer="97" to-port="1" />
		<edge from-layer="97" from-port="2" to-layer="98" to-port="1" />
		<edge from-layer="98" from-port="2" to-layer="100" to-port="0" />
		<edge from-layer="99" from-port="0" to-layer="100" to-port="1" />
		<edge from-layer="100" from-port="2" to-layer="101" to-port="0" />
		<edge from-layer="101" from-port="1" to-layer="106" to-port="0" />
		<edge from-layer="102" from-port="0" to-layer="106" to-port="1" />
		<edge from-layer="103" from-port="0" to-layer="106" to-port="2" />
		<edge from-layer="104" from-port="0" to-layer="106" to-port="3" />
		<edge from-layer="105" from-port="0" to-layer="106" to-port="4" />
		<edge from-layer="106" from-port="5" to-layer="111" to-port="0" />
		<edge from-layer="107" from-port="0" to-layer="108" to-port="0" />
		<edge from-layer="108" from-port="1" to-layer="110" to-port="0" />
		<edge from-layer="109" from-port="0" to-layer="110" to-port="1" />
		<edge from-layer="110" from-port="2" to-layer="111" to-port="1" />
		<edge from-layer="111" from-port="2" to-layer="113" to-port="0" />
		<edge from-layer="112" from-port="0" to-layer="113" to-port="1" />
		<edge from-layer="113" from-port="2" to-layer="118" to-port="0" />
		<edge from-layer="114" from-port="0" to-layer="118" to-port="1" />
		<edge from-layer="115" from-port="0" to-layer="118" to-port="2" />
		<edge from-layer="116" from-port="0" to-layer="118" to-port="3" />
		<edge from-layer="117" from-port="0" to-layer="118" to-port="4" />
		<edge from-layer="118" from-port="5" to-layer="119" to-port="0" />
		<edge from-layer="119" from-port="2" to-layer="124" to-port="0" />
		<edge from-layer="120" from-port="0" to-layer="124" to-port="1" />
		<edge from-layer="121" from-port="0" to-layer="124" to-port="2" />
		<edge from-layer="122" from-port="0" to-layer="124" to-port="3" />
		<edge from-layer="123" from-port="0" to-layer="124" to-port="4" />
		<edge from-layer="124" from-port="5" to-layer="163" to-port="1" />
		<edge from-layer="124" from-port="5" to-layer="129" to-port="0" />
		<edge from-layer="125" from-port="0" to-layer="126" to-port="0" />
		<edge from-layer="126" from-port="1" to-layer="128" to-port="0" />
		<edge from-layer="127" from-port="0" to-layer="128" to-port="1" />
		<edge from-layer="128" from-port="2" to-layer="129" to-port="1" />
		<edge from-layer="129" from-port="2" to-layer="131" to-port="0" />
		<edge from-layer="130" from-port="0" to-layer="131" to-port="1" />
		<edge from-layer="131" from-port="2" to-layer="132" to-port="0" />
		<edge from-layer="132" from-port="1" to-layer="137" to-port="0" />
		<edge from-layer="133" from-port="0" to-layer="137" to-port="1" />
		<edge from-layer="134" from-port="0" to-layer="137" to-port="2" />
		<edge from-layer="135" from-port="0" to-layer="137" to-port="3" />
		<edge from-layer="136" from-port="0" to-layer="137" to-port="4" />
		<edge from-layer="137" from-port="5" to-layer="142" to-port="0" />
		<edge from-layer="138" from-port="0" to-layer="139" to-port="0" />
		<edge from-layer="139" from-port="1" to-layer="141" to-port="0" />
		<edge from-layer="140" from-port="0" to-layer="141" to-port="1" />
		<edge from-layer="141" from-port="2" to-layer="142" to-port="1" />
		<edge from-layer="142" from-port="2" to-layer="144" to-port="0" />
		<edge from-layer="143" from-port="0" to-layer="144" to-port="1" />
		<edge from-layer="144" from-port="2" to-layer="145" to-port="0" />
		<edge from-layer="145" from-port="1" to-layer="150" to-port="0" />
		<edge from-layer="146" from-port="0" to-layer="150" to-port="1" />
		<edge from-layer="147" from-port="0" to-layer="150" to-port="2" />
		<edge from-layer="148" from-port="0" to-layer="150" to-port="3" />
		<edge from-layer="149" from-port="0" to-layer="150" to-port="4" />
		<edge from-layer="150" from-port="5" to-layer="155" to-port="0" />
		<edge from-layer="151" from-port="0" to-layer="152" to-port="0" />
		<edge from-layer="152" from-port="1" to-layer="154" to-port="0" />
		<edge from-layer="153" from-port="0" to-layer="154" to-port="1" />
		<edge from-layer="154" from-port="2" to-layer="155" to-port="1" />
		<edge from-layer="155" from-port="2" to-layer="157" to-port="0" />
		<edge from-layer="156" from-port="0" to-layer="157" to-port="1" />
		<edge from-layer="157" from-port="2" to-layer="162" to-port="0" />
		<edge from-layer="158" from-port="0" to-layer="162" to-port="1" />
		<edge from-layer="159" from-port="0" to-layer="162" to-port="2" />
		<edge from-layer="160" from-port="0" to-layer="162" to-port="3" />
		<edge from-layer="161" from-port="0" to-layer="162" to-port="4" />
		<edge from-layer="162" from-port="5" to-layer="163" to-port="0" />
		<edge from-layer="163" from-port="2" to-layer="168" to-port="0" />
		<edge from-layer="164" from-port="0" to-layer="168" to-port="1" />
		<edge from-layer="165" from-port="0" to-layer="168" to-port="2" />
		<edge from-layer="166" from-port="0" to-layer="168" to-port="3" />
		<edge from-layer="167" from-port="0" to-layer="168" to-port="4" />
		<edge from-layer="168" from-port="5" to-layer="173" to-port="0" />
		<edge from-layer="168" from-port="5" to-layer="207" to-port="1" />
		<edge from-layer="169" from-port="0" to-layer="170" to-port="0" />
		<edge from-layer="170" from-port="1" to-layer="172" to-port="0" />
		<edge from-layer="171" from-port="0" to-layer="172" to-port="1" />
		<edge from-layer="172" from-port="2" to-layer="173" to-port="1" />
		<edge from-layer="173" from-port="2" to-layer="175" to-port="0" />
		<edge from-layer="174" from-port="0" to-layer="175" to-port="1" />
		<edge from-layer="175" from-port="2" to-layer="176" to-port="0" />
		<edge from-layer="176" from-port="1" to-layer="181" to-port="0" />
		<edge from-layer="177" from-port="0" to-layer="181" to-port="1" />
		<edge from-layer="178" from-port="0" to-layer="181" to-port="2" />
		<edge from-layer="179" from-port="0" to-layer="181" to-port="3" />
		<edge from-layer="180" from-port="0" to-layer="181" to-port="4" />
		<edge from-layer="181" from-port="5" to-layer="186" to-port="0" />
		<edge from-layer="182" from-port="0" to-layer="183" to-port="0" />
		<edge from-layer="183" from-port="1" to-layer="185" to-port="0" />
		<edge from-layer="184" from-port="0" to-layer="185" to-port="1" />
		<edge from-layer="185" from-port="2" to-layer="186" to-port="1" />
		<edge from-layer="186" from-port="2" to-layer="188" to-port="0" />
		<edge from-layer="187" from-port="0" to-layer="188" to-port="1" />
		<edge from-layer="188" from-port="2" to-layer="189" to-port="0" />
		<edge from-layer="189" from-port="1" to-layer="194" to-port="0" />
		<edge from-layer="190" from-port="0" to-layer="194" to-port="1" />
		<edge from-layer="191" from-port="0" to-layer="194" to-port="2" />
		<edge from-layer="192" from-port="0" to-layer="194" to-port="3" />
		<edge from-layer="193" from-port="0" to-layer="194" to-port="4" />
		<edge from-layer="194" from-port="5" to-layer="199" to-port="0" />
		<edge from-layer="195" from-port="0" to-layer="196" to-port="0" />
		<edge from-layer="196" from-port="1" to-layer="198" to-port="0" />
		<edge from-layer="197" from-port="0" to-layer="198" to-port="1" />
		<edge from-layer="198" from-port="2" to-layer="199" to-port="1" />
		<edge from-layer="199" from-port="2" to-layer="201" to-port="0" />
		<edge from-layer="200" from-port="0" to-layer="201" to-port="1" />
		<edge from-layer="201" from-port="2" to-layer="206" to-port="0" />
		<edge from-layer="202" from-port="0" to-layer="206" to-port="1" />
		<edge from-layer="203" from-port="0" to-layer="206" to-port="2" />
		<edge from-layer="204" from-port="0" to-layer="206" to-port="3" />
		<edge from-layer="205" from-port="0" to-layer="206" to-port="4" />
		<edge from-layer="206" from-port="5" to-layer="207" to-port="0" />
		<edge from-layer="207" from-port="2" to-layer="212" to-port="0" />
		<edge from-layer="208" from-port="0" to-layer="212" to-port="1" />
		<edge from-layer="209" from-port="0" to-layer="212" to-port="2" />
		<edge from-layer="210" from-port="0" to-layer="212" to-port="3" />
		<edge from-layer="211" from-port="0" to-layer="212" to-port="4" />
		<edge from-layer="212" from-port="5" to-layer="251" to-port="1" />
		<edge from-layer="212" from-port="5" to-layer="217" to-port="0" />
		<edge from-layer="213" from-port="0" to-layer="214" to-port="0" />
		<edge from-layer="214" from-port="1" to-layer="216" to-port="0" />
		<edge from-layer="215" from-port="0" to-layer="216" to-port="1" />
		<edge from-layer="216" from-port="2" to-layer="217" to-port="1" />
		<edge from-layer="217" from-port="2" to-layer="219" to-port="0" />
		<edge from-layer="218" from-port="0" to-layer="219" to-port="1" />
		<edge from-layer="219" from-port="2" to-layer="220" to-port="0" />
		<edge from-layer="220" from-port="1" to-layer="225" to-port="0" />
		<edge from-layer="221" from-port="0" to-layer="225" to-port="1" />
		<edge from-layer="222" from-port="0" to-layer="225" to-port="2" />
		<edge from-layer="223" from-port="0" to-layer="225" to-port="3" />
		<edge from-layer="224" from-port="0" to-layer="225" to-port="4" />
		<edge from-layer="225" from-port="5" to-layer="230" to-port="0" />
		<edge from-layer="226" from-port="0" to-layer="227" to-port="0" />
		<edge from-layer="227" from-port="1" to-layer="229" to-port="0" />
		<edge from-layer="228" from-port="0" to-layer="229" to-port="1" />
		<edge from-layer="229" from-port="2" to-layer="230" to-port="1" />
		<edge from-layer="230" from-port="2" to-layer="232" to-port="0" />
		<edge from-layer="231" from-port="0" to-layer="232" to-port="1" />
		<edge from-layer="232" from-port="2" to-layer="233" to-port="0" />
		<edge from-layer="233" from-port="1" to-layer="238" to-port="0" />
		<edge from-layer="234" from-port="0" to-layer="238" to-port="1" />
		<edge from-layer="235" from-port="0" to-layer="238" to-port="2" />
		<edge from-layer="236" from-port="0" to-layer="238" to-port="3" />
		<edge from-layer="237" from-port="0" to-layer="238" to-port="4" />
		<edge from-layer="238" from-port="5" to-layer="243" to-port="0" />
		<edge from-layer="239" from-port="0" to-layer="240" to-port="0" />
		<edge from-layer="240" from-port="1" to-layer="242" to-port="0" />
		<edge from-layer="241" from-port="0" to-layer="242" to-port="1" />
		<edge from-layer="242" from-port="2" to-layer="243" to-port="1" />
		<edge from-layer="243" from-port="2" to-layer="245" to-port="0" />
		<edge from-layer="244" from-port="0" to-layer="245" to-port="1" />
		<edge from-layer="245" from-port="2" to-layer="250" to-port="0" />
		<edge from-layer="246" from-port="0" to-layer="250" to-port="1" />
		<edge from-layer="247" from-port="0" to-layer="250" to-port="2" />
		<edge from-layer="248" from-port="0" to-layer="250" to-port="3" />
		<edge from-layer="249" from-port="0" to-layer="250" to-port="4" />
		<edge from-layer="250" from-port="5" to-layer="251" to-port="0" />
		<edge from-layer="251" from-port="2" to-layer="256" to-port="0" />
		<edge from-layer="252" from-port="0" to-layer="256" to-port="1" />
		<edge from-layer="253" from-port="0" to-layer="256" to-port="2" />
		<edge from-layer="254" from-port="0" to-layer="256" to-port="3" />
		<edge from-layer="255" from-port="0" to-layer="256" to-port="4" />
		<edge from-layer="256" from-port="5" to-layer="294" to-port="1" />
		<edge from-layer="256" from-port="5" to-layer="261" to-port="0" />
		<edge from-layer="257" from-port="0" to-layer="258" to-port="0" />
		<edge from-layer="258" from-port="1" to-layer="260" to-port="0" />
		<edge from-layer="259" from-port="0" to-layer="260" to-port="1" />
		<edge from-layer="260" from-port="2" to-layer="261" to-port="1" />
		<edge from-layer="261" from-port="2" to-layer="263" to-port="0" />
		<edge from-layer="262" from-port="0" to-layer="263" to-port="1" />
		<edge from-layer="263" from-port="2" to-layer="268" to-port="0" />
		<edge from-layer="264" from-port="0" to-layer="268" to-port="1" />
		<edge from-layer="265" from-port="0" to-layer="268" to-port="2" />
		<edge from-layer="266" from-port="0" to-layer="268" to-port="3" />
		<edge from-layer="267" from-port="0" to-layer="268" to-port="4" />
		<edge from-layer="268" from-port="5" to-layer="273" to-port="0" />
		<edge from-layer="269" from-port="0" to-layer="270" to-port="0" />
		<edge from-layer="270" from-port="1" to-layer="272" to-port="0" />
		<edge from-layer="271" from-port="0" to-layer="272" to-port="1" />
		<edge from-layer="272" from-port="2" to-layer="273" to-port="1" />
		<edge from-layer="273" from-port="2" to-layer="275" to-port="0" />
		<edge from-layer="274" from-port="0" to-layer="275" to-port="1" />
		<edge from-layer="275" from-port="2" to-layer="276" to-port="0" />
		<edge from-layer="276" from-port="1" to-layer="281" to-port="0" />
		<edge from-layer="277" from-port="0" to-layer="281" to-port="1" />
		<edge from-layer="278" from-port="0" to-layer="281" to-port="2" />
		<edge from-layer="279" from-port="0" to-layer="281" to-port="3" />
		<edge from-layer="280" from-port="0" to-layer="281" to-port="4" />
		<edge from-layer="281" from-port="5" to-layer="286" to-port="0" />
		<edge from-layer="282" from-port="0" to-layer="283" to-port="0" />
		<edge from-layer="283" from-port="1" to-layer="285" to-port="0" />
		<edge from-layer="284" from-port="0" to-layer="285" to-port="1" />
		<edge from-layer="285" from-port="2" to-layer="286" to-port="1" />
		<edge from-layer="286" from-port="2" to-layer="288" to-port="0" />
		<edge from-layer="287" from-port="0" to-layer="288" to-port="1" />
		<edge from-layer="288" from-port="2" to-layer="293" to-port="0" />
		<edge from-layer="289" from-port="0" to-layer="293" to-port="1" />
		<edge from-layer="290" from-port="0" to-layer="293" to-port="2" />
		<edge from-layer="291" from-port="0" to-layer="293" to-port="3" />
		<edge from-layer="292" from-port="0" to-layer="293" to-port="4" />
		<edge from-layer="293" from-port="5" to-layer="294" to-port="0" />
		<edge from-layer="294" from-port="2" to-layer="299" to-port="0" />
		<edge from-layer="295" from-port="0" to-layer="299" to-port="1" />
		<edge from-layer="296" from-port="0" to-layer="299" to-port="2" />
		<edge from-layer="297" from-port="0" to-layer="299" to-port="3" />
		<edge from-layer="298" from-port="0" to-layer="299" to-port="4" />
		<edge from-layer="299" from-port="5" to-layer="304" to-port="0" />
		<edge from-layer="299" from-port="5" to-layer="589" to-port="1" />
		<edge from-layer="300" from-port="0" to-layer="301" to-port="0" />
		<edge from-layer="301" from-port="1" to-layer="303" to-port="0" />
		<edge from-layer="302" from-port="0" to-layer="303" to-port="1" />
		<edge from-layer="303" from-port="2" to-layer="304" to-port="1" />
		<edge from-layer="304" from-port="2" to-layer="306" to-port="0" />
		<edge from-layer="305" from-port="0" to-layer="306" to-port="1" />
		<edge from-layer="306" from-port="2" to-layer="311" to-port="0" />
		<edge from-layer="307" from-port="0" to-layer="311" to-port="1" />
		<edge from-layer="308" from-port="0" to-layer="311" to-port="2" />
		<edge from-layer="309" from-port="0" to-layer="311" to-port="3" />
		<edge from-layer="310" from-port="0" to-layer="311" to-port="4" />
		<edge from-layer="311" from-port="5" to-layer="316" to-port="0" />
		<edge from-layer="312" from-port="0" to-layer="313" to-port="0" />
		<edge from-layer="313" from-port="1" to-layer="315" to-port="0" />
		<edge from-layer="314" from-port="0" to-layer="315" to-port="1" />
		<edge from-layer="315" from-port="2" to-layer="316" to-port="1" />
		<edge from-layer="316" from-port="2" to-layer="318" to-port="0" />
		<edge from-layer="317" from-port="0" to-layer="318" to-port="1" />
		<edge from-layer="318" from-port="2" to-layer="319" to-port="0" />
		<edge from-layer="319" from-port="1" to-layer="324" to-port="0" />
		<edge from-layer="320" from-port="0" to-layer="324" to-port="1" />
		<edge from-layer="321" from-port="0" to-layer="324" to-port="2" />
		<edge from-layer="322" from-port="0" to-layer="324" to-port="3" />
		<edge from-layer="323" from-port="0" to-layer="324" to-port="4" />
		<edge from-layer="324" from-port="5" to-layer="329" to-port="0" />
		<edge from-layer="325" from-port="0" to-layer="326" to-port="0" />
		<edge from-layer="326" from-port="1" to-layer="328" to-port="0" />
		<edge from-layer="327" from-port="0" to-layer="328" to-port="1" />
		<edge from-layer="328" from-port="2" to-layer="329" to-port="1" />
		<edge from-layer="329" from-port="2" to-layer="331" to-port="0" />
		<edge from-layer="330" from-port="0" to-layer="331" to-port="1" />
		<edge from-layer="331" from-port="2" to-layer="332" to-port="0" />
		<edge from-layer="332" from-port="1" to-layer="337" to-port="0" />
		<edge from-layer="333" from-port="0" to-layer="337" to-port="1" />
		<edge from-layer="334" from-port="0" to-layer="337" to-port="2" />
		<edge from-layer="335" from-port="0" to-layer="337" to-port="3" />
		<edge from-layer="336" from-port="0" to-layer="337" to-port="4" />
		<edge from-layer="337" from-port="5" to-layer="342" to-port="0" />
		<edge from-layer="338" from-port="0" to-layer="339" to-port="0" />
		<edge from-layer="339" from-port="1" to-layer="341" to-port="0" />
		<edge from-layer="340" from-port="0" to-layer="341" to-port="1" />
		<edge from-layer="341" from-port="2" to-layer="342" to-port="1" />
		<edge from-layer="342" from-port="2" to-layer="344" to-port="0" />
		<edge from-layer="343" from-port="0" to-layer="344" to-port="1" />
		<edge from-layer="344" from-port="2" to-layer="349" to-port="0" />
		<edge from-layer="345" from-port="0" to-layer="349" to-port="1" />
		<edge from-layer="346" from-port="0" to-layer="349" to-port="2" />
		<edge from-layer="347" from-port="0" to-layer="349" to-port="3" />
		<edge from-layer="348" from-port="0" to-layer="349" to-port="4" />
		<edge from-layer="349" from-port="5" to-layer="354" to-port="0" />
		<edge from-layer="349" from-port="5" to-layer="400" to-port="1" />
		<edge from-layer="350" from-port="0" to-layer="351" to-port="0" />
		<edge from-layer="351" from-port="1" to-layer="353" to-port="0" />
		<edge from-layer="352" from-port="0" to-layer="353" to-port="1" />
		<edge from-layer="353" from-port="2" to-layer="354" to-port="1" />
		<edge from-layer="354" from-port="2" to-layer="356" to-port="0" />
		<edge from-layer="355" from-port="0" to-layer="356" to-port="1" />
		<edge from-layer="356" from-port="2" to-layer="361" to-port="0" />
		<edge from-layer="357" from-port="0" to-layer="361" to-port="1" />
		<edge from-layer="358" from-port="0" to-layer="361" to-port="2" />
		<edge from-layer="359" from-port="0" to-layer="361" to-port="3" />
		<edge from-layer="360" from-port="0" to-layer="361" to-port="4" />
		<edge from-layer="361" from-port="5" to-layer="366" to-port="0" />
		<edge from-layer="362" from-port="0" to-layer="363" to-port="0" />
		<edge from-layer="363" from-port="1" to-layer="365" to-port="0" />
		<edge from-layer="364" from-port="0" to-layer="365" to-port="1" />
		<edge from-layer="365" from-port="2" to-layer="366" to-port="1" />
		<edge from-layer="366" from-port="2" to-layer="368" to-port="0" />
		<edge from-layer="367" from-port="0" to-layer="368" to-port="1" />
		<edge from-layer="368" from-port="2" to-layer="369" to-port="0" />
		<edge from-layer="369" from-port="1" to-layer="374" to-port="0" />
		<edge from-layer="370" from-port="0" to-layer="374" to-port="1" />
		<edge from-layer="371" from-port="0" to-layer="374" to-port="2" />
		<edge from-layer="372" from-port="0" to-layer="374" to-port="3" />
		<edge from-layer="373" from-port="0" to-layer="374" to-port="4" />
		<edge from-layer="374" from-port="5" to-layer="379" to-port="0" />
		<edge from-layer="375" from-port="0" to-layer="376" to-port="0" />
		<edge from-layer="376" from-port="1" to-layer="378" to-port="0" />
		<edge from-layer="377" from-port="0" to-layer="378" to-port="1" />
		<edge from-layer="378" from-port="2" to-layer="379" to-port="1" />
		<edge from-layer="379" from-port="2" to-layer="381" to-port="0" />
		<edge from-layer="380" from-port="0" to-layer="381" to-port="1" />
		<edge from-layer="381" from-port="2" to-layer="382" to-port="0" />
		<edge from-layer="382" from-port="1" to-layer="387" to-port="0" />
		<edge from-layer="383" from-port="0" to-layer="387" to-port="1" />
		<edge from-layer="384" from-port="0" to-layer="387" to-port="2" />
		<edge from-layer="385" from-port="0" to-layer="387" to-port="3" />
		<edge from-layer="386" from-port="0" to-layer="387" to-port="4" />
		<edge from-layer="387" from-port="5" to-layer="392" to-port="0" />
		<edge from-layer="388" from-port="0" to-layer="389" to-port="0" />
		<edge from-layer="389" from-port="1" to-layer="391" to-port="0" />
		<edge from-layer="390" from-port="0" to-layer="391" to-port="1" />
		<edge from-layer="391" from-port="2" to-layer="392" to-port="1" />
		<edge from-layer="392" from-port="2" to-layer="394" to-port="0" />
		<edge from-layer="393" from-port="0" to-layer="394" to-port="1" />
		<edge from-layer="394" from-port="2" to-layer="399" to-port="0" />
		<edge from-layer="395" from-port="0" to-layer="399" to-port="1" />
		<edge from-layer="396" from-port="0" to-layer="399" to-port="2" />
		<edge from-layer="397" from-port="0" to-layer="399" to-port="3" />
		<edge from-layer="398" from-port="0" to-layer="399" to-port="4" />
		<edge from-layer="399" from-port="5" to-layer="400" to-port="0" />
		<edge from-layer="400" from-port="2" to-layer="405" to-port="0" />
		<edge from-layer="401" from-port="0" to-layer="405" to-port="1" />
		<edge from-layer="402" from-port="0" to-layer="405" to-port="2" />
		<edge from-layer="403" from-port="0" to-layer="405" to-port="3" />
		<edge from-layer="404" from-port="0" to-layer="405" to-port="4" />
		<edge from-layer="405" from-port="5" to-layer="410" to-port="0" />
		<edge from-layer="405" from-port="5" to-layer="444" to-port="1" />
		<edge from-layer="406" from-port="0" to-layer="407" to-port="0" />
		<edge from-layer="407" from-port="1" to-layer="409" to-port="0" />
		<edge from-layer="408" from-port="0" to-layer="409" to-port="1" />
		<edge from-layer="409" from-port="2" to-layer="410" to-port="1" />
		<edge from-layer="410" from-port="2" to-layer="412" to-port="0" />
		<edge from-layer="411" from-port="0" to-layer="412" to-port="1" />
		<edge from-layer="412" from-port="2" to-layer="413" to-port="0" />
		<edge from-layer="413" from-port="1" to-layer="418" to-port="0" />
		<edge from-layer="414" from-port="0" to-layer="418" to-port="1" />
		<edge from-layer="415" from-port="0" to-layer="418" to-port="2" />
		<edge from-layer="416" from-port="0" to-layer="418" to-port="3" />
		<edge from-layer="417" from-port="0" to-layer="418" to-port="4" />
		<edge from-layer="418" from-port="5" to-layer="423" to-port="0" />
		<edge from-layer="419" from-port="0" to-layer="420" to-port="0" />
		<edge from-layer="420" from-port="1" to-layer="422" to-port="0" />
		<edge from-layer="421" from-port="0" to-layer="422" to-port="1" />
		<edge from-layer="422" from-port="2" to-layer="423" to-port="1" />
		<edge from-layer="423" from-port="2" to-layer="425" to-port="0" />
		<edge from-layer="424" from-port="0" to-layer="425" to-port="1" />
		<edge from-layer="425" from-port="2" to-layer="426" to-port="0" />
		<edge from-layer="426" from-port="1" to-layer="431" to-port="0" />
		<edge from-layer="427" from-port="0" to-layer="431" to-port="1" />
		<edge from-layer="428" from-port="0" to-layer="431" to-port="2" />
		<edge from-layer="429" from-port="0" to-layer="431" to-port="3" />
		<edge from-layer="430" from-port="0" to-layer="431" to-port="4" />
		<edge from-layer="431" from-port="5" to-layer="436" to-port="0" />
		<edge from-layer="432" from-port="0" to-layer="433" to-port="0" />
		<edge from-layer="433" from-port="1" to-layer="435" to-port="0" />
		<edge from-layer="434" from-port="0" to-layer="435" to-port="1" />
		<edge from-layer="435" from-port="2" to-layer="436" to-port="1" />
		<edge from-layer="436" from-port="2" to-layer="438" to-port="0" />
		<edge from-layer="437" from-port="0" to-layer="438" to-port="1" />
		<edge from-layer="438" from-port="2" to-layer="443" to-port="0" />
		<edge from-layer="439" from-port="0" to-layer="443" to-port="1" />
		<edge from-layer="440" from-port="0" to-layer="443" to-port="2" />
		<edge from-layer="441" from-port="0" to-layer="443" to-port="3" />
		<edge from-layer="442" from-port="0" to-layer="443" to-port="4" />
		<edge from-layer="443" from-port="5" to-layer="444" to-port="0" />
		<edge from-layer="444" from-port="2" to-layer="449" to-port="0" />
		<edge from-layer="445" from-port="0" to-layer="449" to-port="1" />
		<edge from-layer="446" from-port="0" to-layer="449" to-port="2" />
		<edge from-layer="447" from-port="0" to-layer="449" to-port="3" />
		<edge from-layer="448" from-port="0" to-layer="449" to-port="4" />
		<edge from-layer="449" from-port="5" to-layer="454" to-port="0" />
		<edge from-layer="449" from-port="5" to-layer="488" to-port="1" />
		<edge from-layer="450" from-port="0" to-layer="451" to-port="0" />
		<edge from-layer="451" from-port="1" to-layer="453" to-port="0" />
		<edge from-layer="452" from-port="0" to-layer="453" to-port="1" />
		<edge from-layer="453" from-port="2" to-layer="454" to-port="1" />
		<edge from-layer="454" from-port="2" to-layer="456" to-port="0" />
		<edge from-layer="455" from-port="0" to-layer="456" to-port="1" />
		<edge from-layer="456" from-port="2" to-layer="457" to-port="0" />
		<edge from-layer="457" from-port="1" to-layer="462" to-port="0" />
		<edge from-layer="458" from-port="0" to-layer="462" to-port="1" />
		<edge from-layer="459" from-port="0" to-layer="462" to-port="2" />
		<edge from-layer="460" from-port="0" to-layer="462" to-port="3" />
		<edge from-layer="461" from-port="0" to-layer="462" to-port="4" />
		<edge from-layer="462" from-port="5" to-layer="467" to-port="0" />
		<edge from-layer="463" from-port="0" to-layer="464" to-port="0" />
		<edge from-layer="464" from-port="1" to-layer="466" to-port="0" />
		<edge from-layer="465" from-port="0" to-layer="466" to-port="1" />
		<edge from-layer="466" from-port="2" to-layer="467" to-port="1" />
		<edge from-layer="467" from-port="2" to-layer="469" to-port="0" />
		<edge from-layer="468" from-port="0" to-layer="469" to-port="1" />
		<edge from-layer="469" from-port="2" to-layer="470" to-port="0" />
		<edge from-layer="470" from-port="1" to-layer="475" to-port="0" />
		<edge from-layer="471" from-port="0" to-layer="475" to-port="1" />
		<edge from-layer="472" from-port="0" to-layer="475" to-port="2" />
		<edge from-layer="473" from-port="0" to-layer="475" to-port="3" />
		<edge from-layer="474" from-port="0" to-layer="475" to-port="4" />
		<edge from-layer="475" from-port="5" to-layer="480" to-port="0" />
		<edge from-layer="476" from-port="0" to-layer="477" to-port="0" />
		<edge from-layer="477" from-port="1" to-layer="479" to-port="0" />
		<edge from-layer="478" from-port="0" to-layer="479" to-port="1" />
		<edge from-layer="479" from-port="2" to-layer="480" to-port="1" />
		<edge from-layer="480" from-port="2" to-layer="482" to-port="0" />
		<edge from-layer="481" from-port="0" to-layer="482" to-port="1" />
		<edge from-layer="482" from-port="2" to-layer="487" to-port="0" />
		<edge from-layer="483" from-port="0" to-layer="487" to-port="1" />
		<edge from-layer="484" from-port="0" to-layer="487" to-port="2" />
		<edge from-layer="485" from-port="0" to-layer="487" to-port="3" />
		<edge from-layer="486" from-port="0" to-layer="487" to-port="4" />
		<edge from-layer="487" from-port="5" to-layer="488" to-port="0" />
		<edge from-layer="488" from-port="2" to-layer="493" to-port="0" />
		<edge from-layer="489" from-port="0" to-layer="493" to-port="1" />
		<edge from-layer="490" from-port="0" to-layer="493" to-port="2" />
		<edge from-layer="491" from-port="0" to-layer="493" to-port="3" />
		<edge from-layer="492" from-port="0" to-layer="493" to-port="4" />
		<edge from-layer="493" from-port="5" to-layer="498" to-port="0" />
		<edge from-layer="493" from-port="5" to-layer="532" to-port="1" />
		<edge from-layer="494" from-port="0" to-layer="495" to-port="0" />
		<edge from-layer="495" from-port="1" to-layer="497" to-port="0" />
		<edge from-layer="496" from-port="0" to-layer="497" to-port="1" />
		<edge from-layer="497" from-port="2" to-layer="498" to-port="1" />
		<edge from-layer="498" from-port="2" to-layer="500" to-port="0" />
		<edge from-layer="499" from-port="0" to-layer="500" to-port="1" />
		<edge from-layer="500" from-port="2" to-layer="501" to-port="0" />
		<edge from-layer="501" from-port="1" to-layer="506" to-port="0" />
		<edge from-layer="502" from-port="0" to-layer="506" to-port="1" />
		<edge from-layer="503" from-port="0" to-layer="506" to-port="2" />
		<edge from-layer="504" from-port="0" to-layer="506" to-port="3" />
		<edge from-layer="505" from-port="0" to-layer="506" to-port="4" />
		<edge from-layer="506" from-port="5" to-layer="511" to-port="0" />
		<edge from-layer="507" from-port="0" to-layer="508" to-port="0" />
		<edge from-layer="508" from-port="1" to-layer="510" to-port="0" />
		<edge from-layer="509" from-port="0" to-layer="510" to-port="1" />
		<edge from-layer="510" from-port="2" to-layer="511" to-port="1" />
		<edge from-layer="511" from-port="2" to-layer="513" to-port="0" />
		<edge from-layer="512" from-port="0" to-layer="513" to-port="1" />
		<edge from-layer="513" from-port="2" to-layer="514" to-port="0" />
		<edge from-layer="514" from-port="1" to-layer="519" to-port="0" />
		<edge from-layer="515" from-port="0" to-layer="519" to-port="1" />
		<edge from-layer="516" from-port="0" to-layer="519" to-port="2" />
		<edge from-layer="517" from-port="0" to-layer="519" to-port="3" />
		<edge from-layer="518" from-port="0" to-layer="519" to-port="4" />
		<edge from-layer="519" from-port="5" to-layer="524" to-port="0" />
		<edge from-layer="520" from-port="0" to-layer="521" to-port="0" />
		<edge from-layer="521" from-port="1" to-layer="523" to-port="0" />
		<edge from-layer="522" from-port="0" to-layer="523" to-port="1" />
		<edge from-layer="523" from-port="2" to-layer="524" to-port="1" />
		<edge from-layer="524" from-port="2" to-layer="526" to-port="0" />
		<edge from-layer="525" from-port="0" to-layer="526" to-port="1" />
		<edge from-layer="526" from-port="2" to-layer="531" to-port="0" />
		<edge from-layer="527" from-port="0" to-layer="531" to-port="1" />
		<edge from-layer="528" from-port="0" to-layer="531" to-port="2" />
		<edge from-layer="529" from-port="0" to-layer="531" to-port="3" />
		<edge from-layer="530" from-port="0" to-layer="531" to-port="4" />
		<edge from-layer="531" from-port="5" to-layer="532" to-port="0" />
		<edge from-layer="532" from-port="2" to-layer="537" to-port="0" />
		<edge from-layer="533" from-port="0" to-layer="537" to-port="1" />
		<edge from-layer="534" from-port="0" to-layer="537" to-port="2" />
		<edge from-layer="535" from-port="0" to-layer="537" to-port="3" />
		<edge from-layer="536" from-port="0" to-layer="537" to-port="4" />
		<edge from-layer="537" from-port="5" to-layer="576" to-port="1" />
		<edge from-layer="537" from-port="5" to-layer="542" to-port="0" />
		<edge from-layer="538" from-port="0" to-layer="539" to-port="0" />
		<edge from-layer="539" from-port="1" to-layer="541" to-port="0" />
		<edge from-layer="540" from-port="0" to-layer="541" to-port="1" />
		<edge from-layer="541" from-port="2" to-layer="542" to-port="1" />
		<edge from-layer="542" from-port="2" to-layer="544" to-port="0" />
		<edge from-layer="543" from-port="0" to-layer="544" to-port="1" />
		<edge from-layer="544" from-port="2" to-layer="545" to-port="0" />
		<edge from-layer="545" from-port="1" to-layer="550" to-port="0" />
		<edge from-layer="546" from-port="0" to-layer="550" to-port="1" />
		<edge from-layer="547" from-port="0" to-layer="550" to-port="2" />
		<edge from-layer="548" from-port="0" to-layer="550" to-port="3" />
		<edge from-layer="549" from-port="0" to-layer="550" to-port="4" />
		<edge from-layer="550" from-port="5" to-layer="555" to-port="0" />
		<edge from-layer="551" from-port="0" to-layer="552" to-port="0" />
		<edge from-layer="552" from-port="1" to-layer="554" to-port="0" />
		<edge from-layer="553" from-port="0" to-layer="554" to-port="1" />
		<edge from-layer="554" from-port="2" to-layer="555" to-port="1" />
		<edge from-layer="555" from-port="2" to-layer="557" to-port="0" />
		<edge from-layer="556" from-port="0" to-layer="557" to-port="1" />
		<edge from-layer="557" from-port="2" to-layer="558" to-port="0" />
		<edge from-layer="558" from-port="1" to-layer="563" to-port="0" />
		<edge from-layer="559" from-port="0" to-layer="563" to-port="1" />
		<edge from-layer="560" from-port="0" to-layer="563" to-port="2" />
		<edge from-layer="561" from-port="0" to-layer="563" to-port="3" />
		<edge from-layer="562" from-port="0" to-layer="563" to-port="4" />
		<edge from-layer="563" from-port="5" to-layer="568" to-port="0" />
		<edge from-layer="564" from-port="0" to-layer="565" to-port="0" />
		<edge from-layer="565" from-port="1" to-layer="567" to-port="0" />
		<edge from-layer="566" from-port="0" to-layer="567" to-port="1" />
		<edge from-layer="567" from-port="2" to-layer="568" to-port="1" />
		<edge from-layer="568" from-port="2" to-layer="570" to-port="0" />
		<edge from-layer="569" from-port="0" to-layer="570" to-port="1" />
		<edge from-layer="570" from-port="2" to-layer="575" to-port="0" />
		<edge from-layer="571" from-port="0" to-layer="575" to-port="1" />
		<edge from-layer="572" from-port="0" to-layer="575" to-port="2" />
		<edge from-layer="573" from-port="0" to-layer="575" to-port="3" />
		<edge from-layer="574" from-port="0" to-layer="575" to-port="4" />
		<edge from-layer="575" from-port="5" to-layer="576" to-port="0" />
		<edge from-layer="576" from-port="2" to-layer="581" to-port="0" />
		<edge from-layer="577" from-port="0" to-layer="581" to-port="1" />
		<edge from-layer="578" from-port="0" to-layer="581" to-port="2" />
		<edge from-layer="579" from-port="0" to-layer="581" to-port="3" />
		<edge from-layer="580" from-port="0" to-layer="581" to-port="4" />
		<edge from-layer="581" from-port="5" to-layer="583" to-port="0" />
		<edge from-layer="581" from-port="5" to-layer="1141" to-port="1" />
		<edge from-layer="582" from-port="0" to-layer="583" to-port="1" />
		<edge from-layer="583" from-port="2" to-layer="588" to-port="0" />
		<edge from-layer="584" from-port="0" to-layer="588" to-port="1" />
		<edge from-layer="585" from-port="0" to-layer="588" to-port="2" />
		<edge from-layer="586" from-port="0" to-layer="588" to-port="3" />
		<edge from-layer="587" from-port="0" to-layer="588" to-port="4" />
		<edge from-layer="588" from-port="5" to-layer="589" to-port="0" />
		<edge from-layer="589" from-port="2" to-layer="594" to-port="0" />
		<edge from-layer="590" from-port="0" to-layer="591" to-port="0" />
		<edge from-layer="591" from-port="1" to-layer="593" to-port="0" />
		<edge from-layer="592" from-port="0" to-layer="593" to-port="1" />
		<edge from-layer="593" from-port="2" to-layer="594" to-port="1" />
		<edge from-layer="594" from-port="2" to-layer="596" to-port="0" />
		<edge from-layer="595" from-port="0" to-layer="596" to-port="1" />
		<edge from-layer="596" from-port="2" to-layer="602" to-port="0" />
		<edge from-layer="596" from-port="2" to-layer="601" to-port="0" />
		<edge from-layer="597" from-port="0" to-layer="601" to-port="1" />
		<edge from-layer="598" from-port="0" to-layer="601" to-port="2" />
		<edge from-layer="599" from-port="0" to-layer="601" to-port="3" />
		<edge from-layer="600" from-port="0" to-layer="601" to-port="4" />
		<edge from-layer="601" from-port="5" to-layer="608" to-port="0" />
		<edge from-layer="602" from-port="1" to-layer="607" to-port="0" />
		<edge from-layer="603" from-port="0" to-layer="607" to-port="1" />
		<edge from-layer="604" from-port="0" to-layer="607" to-port="2" />
		<edge from-layer="605" from-port="0" to-layer="607" to-port="3" />
		<edge from-layer="606" from-port="0" to-layer="607" to-port="4" />
		<edge from-layer="607" from-port="5" to-layer="608" to-port="1" />
		<edge from-layer="608" from-port="2" to-layer="613" to-port="0" />
		<edge from-layer="609" from-port="0" to-layer="613" to-port="1" />
		<edge from-layer="610" from-port="0" to-layer="613" to-port="2" />
		<edge from-layer="611" from-port="0" to-layer="613" to-port="3" />
		<edge from-layer="612" from-port="0" to-layer="613" to-port="4" />
		<edge from-layer="613" from-port="5" to-layer="616" to-port="0" />
		<edge from-layer="614" from-port="0" to-layer="616" to-port="1" />
		<edge from-layer="615" from-port="0" to-layer="949" to-port="2" />
		<edge from-layer="615" from-port="0" to-layer="616" to-port="2" />
		<edge from-layer="616" from-port="4" to-layer="665" to-port="1" />
		<edge from-layer="616" from-port="3" to-layer="665" to-port="0" />
		<edge from-layer="616" from-port="4" to-layer="621" to-port="0" />
		<edge from-layer="617" from-port="0" to-layer="618" to-port="0" />
		<edge from-layer="618" from-port="1" to-layer="620" to-port="0" />
		<edge from-layer="619" from-port="0" to-layer="620" to-port="1" />
		<edge from-layer="620" from-port="2" to-layer="621" to-port="1" />
		<edge from-layer="621" from-port="2" to-layer="623" to-port="0" />
		<edge from-layer="622" from-port="0" to-layer="623" to-port="1" />
		<edge from-layer="623" from-port="2" to-layer="628" to-port="0" />
		<edge from-layer="623" from-port="2" to-layer="629" to-port="0" />
		<edge from-layer="624" from-port="0" to-layer="628" to-port="1" />
		<edge from-layer="625" from-port="0" to-layer="628" to-port="2" />
		<edge from-layer="626" from-port="0" to-layer="628" to-port="3" />
		<edge from-layer="627" from-port="0" to-layer="628" to-port="4" />
		<edge from-layer="628" from-port="5" to-layer="635" to-port="0" />
		<edge from-layer="629" from-port="1" to-layer="634" to-port="0" />
		<edge from-layer="630" from-port="0" to-layer="634" to-port="1" />
		<edge from-layer="631" from-port="0" to-layer="634" to-port="2" />
		<edge from-layer="632" from-port="0" to-layer="634" to-port="3" />
		<edge from-layer="633" from-port="0" to-layer="634" to-port="4" />
		<edge from-layer="634" from-port="5" to-layer="635" to-port="1" />
		<edge from-layer="635" from-port="2" to-layer="640" to-port="0" />
		<edge from-layer="636" from-port="0" to-layer="640" to-port="1" />
		<edge from-layer="637" from-port="0" to-layer="640" to-port="2" />
		<edge from-layer="638" from-port="0" to-layer="640" to-port="3" />
		<edge from-layer="639" from-port="0" to-layer="640" to-port="4" />
		<edge from-layer="640" from-port="5" to-layer="645" to-port="0" />
		<edge from-layer="641" from-port="0" to-layer="642" to-port="0" />
		<edge from-layer="642" from-port="1" to-layer="644" to-port="0" />
		<edge from-layer="643" from-port="0" to-layer="644" to-port="1" />
		<edge from-layer="644" from-port="2" to-layer="645" to-port="1" />
		<edge from-layer="645" from-port="2" to-layer="647" to-port="0" />
		<edge from-layer="646" from-port="0" to-layer="647" to-port="1" />
		<edge from-layer="647" from-port="2" to-layer="653" to-port="0" />
		<edge from-layer="647" from-port="2" to-layer="652" to-port="0" />
		<edge from-layer="648" from-port="0" to-layer="652" to-port="1" />
		<edge from-layer="649" from-port="0" to-layer="652" to-port="2" />
		<edge from-layer="650" from-port="0" to-layer="652" to-port="3" />
		<edge from-layer="651" from-port="0" to-layer="652" to-port="4" />
		<edge from-layer="652" from-port="5" to-layer="659" to-port="0" />
		<edge from-layer="653" from-port="1" to-layer="658" to-port="0" />
		<edge from-layer="654" from-port="0" to-layer="658" to-port="1" />
		<edge from-layer="655" from-port="0" to-layer="658" to-port="2" />
		<edge from-layer="656" from-port="0" to-layer="658" to-port="3" />
		<edge from-layer="657" from-port="0" to-layer="658" to-port="4" />
		<edge from-layer="658" from-port="5" to-layer="659" to-port="1" />
		<edge from-layer="659" from-port="2" to-layer="664" to-port="0" />
		<edge from-layer="660" from-port="0" to-layer="664" to-port="1" />
		<edge from-layer="661" from-port="0" to-layer="664" to-port="2" />
		<edge from-layer="662" from-port="0" to-layer="664" to-port="3" />
		<edge from-layer="663" from-port="0" to-layer="664" to-port="4" />
		<edge from-layer="664" from-port="5" to-layer="665" to-port="2" />
		<edge from-layer="665" from-port="3" to-layer="670" to-port="0" />
		<edge from-layer="666" from-port="0" to-layer="667" to-port="0" />
		<edge from-layer="667" from-port="1" to-layer="669" to-port="0" />
		<edge from-layer="668" from-port="0" to-layer="669" to-port="1" />
		<edge from-layer="669" from-port="2" to-layer="670" to-port="1" />
		<edge from-layer="670" from-port="2" to-layer="672" to-port="0" />
		<edge from-layer="671" from-port="0" to-layer="672" to-port="1" />
		<edge from-layer="672" from-port="2" to-layer="678" to-port="0" />
		<edge from-layer="672" from-port="2" to-layer="677" to-port="0" />
		<edge from-layer="673" from-port="0" to-layer="677" to-port="1" />
		<edge from-layer="674" from-port="0" to-layer="677" to-port="2" />
		<edge from-layer="675" from-port="0" to-layer="677" to-port="3" />
		<edge from-layer="676" from-port="0" to-layer="677" to-port="4" />
		<edge from-layer="677" from-port="5" to-layer="684" to-port="0" />
		<edge from-layer="678" from-port="1" to-layer="683" to-port="0" />
		<edge from-layer="679" from-port="0" to-layer="683" to-port="1" />
		<edge from-layer="680" from-port="0" to-layer="683" to-port="2" />
		<edge from-layer="681" from-port="0" to-layer="683" to-port="3" />
		<edge from-layer="682" from-port="0" to-layer="683" to-port="4" />
		<edge from-layer="683" from-port="5" to-layer="684" to-port="1" />
		<edge from-layer="684" from-port="2" to-layer="689" to-port="0" />
		<edge from-layer="685" from-port="0" to-layer="689" to-port="1" />
		<edge from-layer="686" from-port="0" to-layer="689" to-port="2" />
		<edge from-layer="687" from-port="0" to-layer="689" to-port="3" />
		<edge from-layer="688" from-port="0" to-layer="689" to-port="4" />
		<edge from-layer="689" from-port="5" to-layer="691" to-port="0" />
		<edge from-layer="689" from-port="5" to-layer="923" to-port="1" />
		<edge from-layer="690" from-port="0" to-layer="691" to-port="1" />
		<edge from-layer="691" from-port="2" to-layer="696" to-port="0" />
		<edge from-layer="692" from-port="0" to-layer="696" to-port="1" />
		<edge from-layer="693" from-port="0" to-layer="696" to-port="2" />
		<edge from-layer="694" from-port="0" to-layer="696" to-port="3" />
		<edge from-layer="695" from-port="0" to-layer="696" to-port="4" />
		<edge from-layer="696" from-port="5" to-layer="702" to-port="0" />
		<edge from-layer="697" from-port="0" to-layer="701" to-port="1" />
		<edge from-layer="698" from-port="0" to-layer="701" to-port="2" />
		<edge from-layer="699" from-port="0" to-layer="701" to-port="3" />
		<edge from-layer="700" from-port="0" to-layer="701" to-port="4" />
		<edge from-layer="701" from-port="5" to-layer="702" to-port="1" />
		<edge from-layer="702" from-port="2" to-layer="707" to-port="0" />
		<edge from-layer="703" from-port="0" to-layer="704" to-port="0" />
		<edge from-layer="704" from-port="1" to-layer="706" to-port="0" />
		<edge from-layer="705" from-port="0" to-layer="706" to-port="1" />
		<edge from-layer="706" from-port="2" to-layer="707" to-port="1" />
		<edge from-layer="707" from-port="2" to-layer="709" to-port="0" />
		<edge from-layer="708" from-port="0" to-layer="709" to-port="1" />
		<edge from-layer="709" from-port="2" to-layer="715" to-port="0" />
		<edge from-layer="709" from-port="2" to-layer="714" to-port="0" />
		<edge from-layer="710" from-port="0" to-layer="714" to-port="1" />
		<edge from-layer="711" from-port="0" to-layer="714" to-port="2" />
		<edge from-layer="712" from-port="0" to-layer="714" to-port="3" />
		<edge from-layer="713" from-port="0" to-layer="714" to-port="4" />
		<edge from-layer="714" from-port="5" to-layer="721" to-port="0" />
		<edge from-layer="715" from-port="1" to-layer="720" to-port="0" />
		<edge from-layer="716" from-port="0" to-layer="720" to-port="1" />
		<edge from-layer="717" from-port="0" to-layer="720" to-port="2" />
		<edge from-layer="718" from-port="0" to-layer="720" to-port="3" />
		<edge from-layer="719" from-port="0" to-layer="720" to-port="4" />
		<edge from-layer="720" from-port="5" to-layer="721" to-port="1" />
		<edge from-layer="721" from-port="2" to-layer="726" to-port="0" />
		<edge from-layer="722" from-port="0" to-layer="726" to-port="1" />
		<edge from-layer="723" from-port="0" to-layer="726" to-port="2" />
		<edge from-layer="724" from-port="0" to-layer="726" to-port="3" />
		<edge from-layer="725" from-port="0" to-layer="726" to-port="4" />
		<edge from-layer="726" from-port="5" to-layer="729" to-port="0" />
		<edge from-layer="727" from-port="0" to-layer="729" to-port="1" />
		<edge from-layer="728" from-port="0" to-layer="729" to-port="2" />
		<edge from-layer="729" from-port="4" to-layer="734" to-port="0" />
		<edge from-layer="729" from-port="4" to-layer="778" to-port="1" />
		<edge from-layer="729" from-port="3" to-layer="778" to-port="0" />
		<edge from-layer="730" from-port="0" to-layer="731" to-port="0" />
		<edge from-layer="731" from-port="1" to-layer="733" to-port="0" />
		<edge from-layer="732" from-port="0" to-layer="733" to-port="1" />
		<edge from-layer="733" from-port="2" to-layer="734" to-port="1" />
		<edge from-layer="734" from-port="2" to-layer="736" to-port="0" />
		<edge from-layer="735" from-port="0" to-layer="736" to-port="1" />
		<edge from-layer="736" from-port="2" to-layer="741" to-port="0" />
		<edge from-layer="736" from-port="2" to-layer="742" to-port="0" />
		<edge from-layer="737" from-port="0" to-layer="741" to-port="1" />
		<edge from-layer="738" from-port="0" to-layer="741" to-port="2" />
		<edge from-layer="739" from-port="0" to-layer="741" to-port="3" />
		<edge from-layer="740" from-port="0" to-layer="741" to-port="4" />
		<edge from-layer="741" from-port="5" to-layer="748" to-port="0" />
		<edge from-layer="742" from-port="1" to-layer="747" to-port="0" />
		<edge from-layer="743" from-port="0" to-layer="747" to-port="1" />
		<edge from-layer="744" from-port="0" to-layer="747" to-port="2" />
		<edge from-layer="745" from-port="0" to-layer="747" to-port="3" />
		<edge from-layer="746" from-port="0" to-layer="747" to-port="4" />
		<edge from-layer="747" from-port="5" to-layer="748" to-port="1" />
		<edge from-layer="748" from-port="2" to-layer="753" to-port="0" />
		<edge from-layer="749" from-port="0" to-layer="753" to-port="1" />
		<edge from-layer="750" from-port="0" to-layer="753" to-port="2" />
		<edge from-layer="751" from-port="0" to-layer="753" to-port="3" />
		<edge from-layer="752" from-port="0" to-layer="753" to-port="4" />
		<edge from-layer="753" from-port="5" to-layer="758" to-port="0" />
		<edge from-layer="754" from-port="0" to-layer="755" to-port="0" />
		<edge from-layer="755" from-port="1" to-layer="757" to-port="0" />
		<edge from-layer="756" from-port="0" to-layer="757" to-port="1" />
		<edge from-layer="757" from-port="2" to-layer="758" to-port="1" />
		<edge from-layer="758" from-port="2" to-layer="760" to-port="0" />
		<edge from-layer="759" from-port="0" to-layer="760" to-port="1" />
		<edge from-layer="760" from-port="2" to-layer="765" to-port="0" />
		<edge from-layer="760" from-port="2" to-layer="766" to-port="0" />
		<edge from-layer="761" from-port="0" to-layer="765" to-port="1" />
		<edge from-layer="762" from-port="0" to-layer="765" to-port="2" />
		<edge from-layer="763" from-port="0" to-layer="765" to-port="3" />
		<edge from-layer="764" from-port="0" to-layer="765" to-port="4" />
		<edge from-layer="765" from-port="5" to-layer="772" to-port="0" />
		<edge from-layer="766" from-port="1" to-layer="771" to-port="0" />
		<edge from-layer="767" from-port="0" to-layer="771" to-port="1" />
		<edge from-layer="768" from-port="0" to-layer="771" to-port="2" />
		<edge from-layer="769" from-port="0" to-layer="771" to-port="3" />
		<edge from-layer="770" from-port="0" to-layer="771" to-port="4" />
		<edge from-layer="771" from-port="5" to-layer="772" to-port="1" />
		<edge from-layer="772" from-port="2" to-layer="777" to-port="0" />
		<edge from-layer="773" from-port="0" to-layer="777" to-port="1" />
		<edge from-layer="774" from-port="0" to-layer="777" to-port="2" />
		<edge from-layer="775" from-port="0" to-layer="777" to-port="3" />
		<edge from-layer="776" from-port="0" to-layer="777" to-port="4" />
		<edge from-layer="777" from-port="5" to-layer="778" to-port="2" />
		<edge from-layer="778" from-port="3" to-layer="783" to-port="0" />
		<edge from-layer="779" from-port="0" to-layer="780" to-port="0" />
		<edge from-layer="780" from-port="1" to-layer="782" to-port="0" />
		<edge from-layer="781" from-port="0" to-layer="782" to-port="1" />
		<edge from-layer="782" from-port="2" to-layer="783" to-port="1" />
		<edge from-layer="783" from-port="2" to-layer="785" to-port="0" />
		<edge from-layer="784" from-port="0" to-layer="785" to-port="1" />
		<edge from-layer="785" from-port="2" to-layer="791" to-port="0" />
		<edge from-layer="785" from-port="2" to-layer="790" to-port="0" />
		<edge from-layer="786" from-port="0" to-layer="790" to-port="1" />
		<edge from-layer="787" from-port="0" to-layer="790" to-port="2" />
		<edge from-layer="788" from-port="0" to-layer="790" to-port="3" />
		<edge from-layer="789" from-port="0" to-layer="790" to-port="4" />
		<edge from-layer="790" from-port="5" to-layer="797" to-port="0" />
		<edge from-layer="791" from-port="1" to-layer="796" to-port="0" />
		<edge from-layer="792" from-port="0" to-layer="796" to-port="1" />
		<edge from-layer="793" from-port="0" to-layer="796" to-port="2" />
		<edge from-layer="794" from-port="0" to-layer="796" to-port="3" />
		<edge from-layer="795" from-port="0" to-layer="796" to-port="4" />
		<edge from-layer="796" from-port="5" to-layer="797" to-port="1" />
		<edge from-layer="797" from-port="2" to-layer="898" to-port="0" />
		<edge from-layer="797" from-port="2" to-layer="802" to-port="0" />
		<edge from-layer="797" from-port="2" to-layer="1390" to-port="0" />
		<edge from-layer="798" from-port="0" to-layer="802" to-port="1" />
		<edge from-layer="799" from-port="0" to-layer="802" to-port="2" />
		<edge from-layer="800" from-port="0" to-layer="802" to-port="3" />
		<edge from-layer="801" from-port="0" to-layer="802" to-port="4" />
		<edge from-layer="802" from-port="5" to-layer="807" to-port="0" />
		<edge from-layer="803" from-port="0" to-layer="804" to-port="0" />
		<edge from-layer="804" from-port="1" to-layer="806" to-port="0" />
		<edge from-layer="805" from-port="0" to-layer="806" to-port="1" />
		<edge from-layer="806" from-port="2" to-layer="807" to-port="1" />
		<edge from-layer="807" from-port="2" to-layer="809" to-port="0" />
		<edge from-layer="808" from-port="0" to-layer="809" to-port="1" />
		<edge from-layer="809" from-port="2" to-layer="814" to-port="0" />
		<edge from-layer="809" from-port="2" to-layer="815" to-port="0" />
		<edge from-layer="810" from-port="0" to-layer="814" to-port="1" />
		<edge from-layer="811" from-port="0" to-layer="814" to-port="2" />
		<edge from-layer="812" from-port="0" to-layer="814" to-port="3" />
		<edge from-layer="813" from-port="0" to-layer="814" to-port="4" />
		<edge from-layer="814" from-port="5" to-layer="821" to-port="0" />
		<edge from-layer="815" from-port="1" to-layer="820" to-port="0" />
		<edge from-layer="816" from-port="0" to-layer="820" to-port="1" />
		<edge from-layer="817" from-port="0" to-layer="820" to-port="2" />
		<edge from-layer="818" from-port="0" to-layer="820" to-port="3" />
		<edge from-layer="819" from-port="0" to-layer="820" to-port="4" />
		<edge from-layer="820" from-port="5" to-layer="821" to-port="1" />
		<edge from-layer="821" from-port="2" to-layer="826" to-port="0" />
		<edge from-layer="822" from-port="0" to-layer="826" to-port="1" />
		<edge from-layer="823" from-port="0" to-layer="826" to-port="2" />
		<edge from-layer="824" from-port="0" to-layer="826" to-port="3" />
		<edge from-layer="825" from-port="0" to-layer="826" to-port="4" />
		<edge from-layer="826" from-port="5" to-layer="831" to-port="0" />
		<edge from-layer="827" from-port="0" to-layer="828" to-port="0" />
		<edge from-layer="828" from-port="1" to-layer="830" to-port="0" />
		<edge from-layer="829" from-port="0" to-layer="830" to-port="1" />
		<edge from-layer="830" from-port="2" to-layer="831" to-port="1" />
		<edge from-layer="831" from-port="2" to-layer="833" to-port="0" />
		<edge from-layer="832" from-port="0" to-layer="833" to-port="1" />
		<edge from-layer="833" from-port="2" to-layer="839" to-port="0" />
		<edge from-layer="833" from-port="2" to-layer="838" to-port="0" />
		<edge from-layer="834" from-port="0" to-layer="838" to-port="1" />
		<edge from-layer="835" from-port="0" to-layer="838" to-port="2" />
		<edge from-layer="836" from-port="0" to-layer="838" to-port="3" />
		<edge from-layer="837" from-port="0" to-layer="838" to-port="4" />
		<edge from-layer="838" from-port="5" to-layer="845" to-port="0" />
		<edge from-layer="839" from-port="1" to-layer="844" to-port="0" />
		<edge from-layer="840" from-port="0" to-layer="844" to-port="1" />
		<edge from-layer="841" from-port="0" to-layer="844" to-port="2" />
		<edge from-layer="842" from-port="0" to-layer="844" to-port="3" />
		<edge from-layer="843" from-port="0" to-layer="844" to-port="4" />
		<edge from-layer="844" from-port="5" to-layer="845" to-port="1" />
		<edge from-layer="845" from-port="2" to-layer="847" to-port="0" />
		<edge from-layer="846" from-port="0" to-layer="847" to-port="1" />
		<edge from-layer="847" from-port="2" to-layer="849" to-port="0" />
		<edge from-layer="848" from-port="0" to-layer="849" to-port="1" />
		<edge from-layer="849" from-port="2" to-layer="850" to-port="0" />
		<edge from-layer="850" from-port="1" to-layer="856" to-port="0" />
		<edge from-layer="850" from-port="1" to-layer="852" to-port="0" />
		<edge from-layer="851" from-port="0" to-layer="852" to-port="1" />
		<edge from-layer="852" from-port="2" to-layer="854" to-port="0" />
		<edge from-layer="853" from-port="0" to-layer="854" to-port="1" />
		<edge from-layer="854" from-port="2" to-layer="893" to-port="0" />
		<edge from-layer="855" from-port="0" to-layer="856" to-port="1" />
		<edge from-layer="856" from-port="2" to-layer="857" to-port="0" />
		<edge from-layer="857" from-port="2" to-layer="858" to-port="0" />
		<edge from-layer="858" from-port="1" to-layer="1455" to-port="0" />
		<edge from-layer="858" from-port="1" to-layer="860" to-port="0" />
		<edge from-layer="859" from-port="0" to-layer="860" to-port="1" />
		<edge from-layer="860" from-port="2" to-layer="861" to-port="0" />
		<edge from-layer="861" from-port="1" to-layer="863" to-port="0" />
		<edge from-layer="862" from-port="0" to-layer="863" to-port="1" />
		<edge from-layer="863" from-port="2" to-layer="866" to-port="0" />
		<edge from-layer="864" from-port="0" to-layer="1304" to-port="1" />
		<edge from-layer="864" from-port="0" to-layer="1696" to-port="1" />
		<edge from-layer="864" from-port="0" to-layer="1085" to-port="1" />
		<edge from-layer="864" from-port="0" to-layer="1861" to-port="1" />
		<edge from-layer="864" from-port="0" to-layer="1628" to-port="1" />
		<edge from-layer="864" from-port="0" to-layer="1929" to-port="1" />
		<edge from-layer="864" from-port="0" to-layer="866" to-port="1" />
		<edge from-layer="864" from-port="0" to-layer="1394" to-port="1" />
		<edge from-layer="864" from-port="0" to-layer="1462" to-port="1" />
		<edge from-layer="865" from-port="0" to-layer="866" to-port="2" />
		<edge from-layer="866" from-port="3" to-layer="885" to-port="0" />
		<edge from-layer="866" from-port="3" to-layer="870" to-port="0" />
		<edge from-layer="867" from-port="0" to-layer="884" to-port="0" />
		<edge from-layer="868" from-port="0" to-layer="1097" to-port="0" />
		<edge from-layer="868" from-port="0" to-layer="1474" to-port="0" />
		<edge from-layer="868" from-port="0" to-layer="1941" to-port="0" />
		<edge from-layer="868" from-port="0" to-layer="1316" to-port="0" />
		<edge from-layer="868" from-port="0" to-layer="879" to-port="0" />
		<edge from-layer="868" from-port="0" to-layer="1708" to-port="0" />
		<edge from-layer="869" from-port="0" to-layer="874" to-port="0" />
		<edge from-layer="870" from-port="1" to-layer="873" to-port="0" />
		<edge from-layer="871" from-port="0" to-layer="873" to-port="1" />
		<edge from-layer="872" from-port="0" to-layer="873" to-port="2" />
		<edge from-layer="873" from-port="3" to-layer="1562" to-port="0" />
		<edge from-layer="873" from-port="3" to-layer="874" to-port="1" />
		<edge from-layer="873" from-port="3" to-layer="888" to-port="0" />
		<edge from-layer="873" from-port="3" to-layer="880" to-port="1" />
		<edge from-layer="874" from-port="2" to-layer="875" to-port="0" />
		<edge from-layer="875" from-port="1" to-layer="877" to-port="0" />
		<edge from-layer="876" from-port="0" to-layer="877" to-port="1" />
		<edge from-layer="877" from-port="2" to-layer="879" to-port="1" />
		<edge from-layer="878" from-port="0" to-layer="879" to-port="2" />
		<edge from-layer="879" from-port="3" to-layer="880" to-port="0" />
		<edge from-layer="880" from-port="2" to-layer="882" to-port="0" />
		<edge from-layer="881" from-port="0" to-layer="882" to-port="1" />
		<edge from-layer="882" from-port="2" to-layer="883" to-port="0" />
		<edge from-layer="883" from-port="1" to-layer="884" to-port="1" />
		<edge from-layer="884" from-port="2" to-layer="885" to-port="1" />
		<edge from-layer="885" from-port="2" to-layer="1381" to-port="1" />
		<edge from-layer="885" from-port="2" to-layer="891" to-port="0" />
		<edge from-layer="885" from-port="2" to-layer="1511" to-port="1" />
		<edge from-layer="885" from-port="2" to-layer="1517" to-port="1" />
		<edge from-layer="886" from-port="0" to-layer="891" to-port="1" />
		<edge from-layer="887" from-port="0" to-layer="888" to-port="1" />
		<edge from-layer="888" from-port="2" to-layer="891" to-port="2" />
		<edge from-layer="889" from-port="0" to-layer="891" to-port="3" />
		<edge from-layer="890" from-port="0" to-layer="891" to-port="4" />
		<edge from-layer="891" from-port="5" to-layer="893" to-port="1" />
		<edge from-layer="892" from-port="0" to-layer="893" to-port="2" />
		<edge from-layer="893" from-port="3" to-layer="1331" to-port="0" />
		<edge from-layer="894" from-port="0" to-layer="898" to-port="1" />
		<edge from-layer="895" from-port="0" to-layer="898" to-port="2" />
		<edge from-layer="896" from-port="0" to-layer="898" to-port="3" />
		<edge from-layer="897" from-port="0" to-layer="898" to-port="4" />
		<edge from-layer="898" from-port="5" to-layer="903" to-port="0" />
		<edge from-layer="899" from-port="0" to-layer="900" to-port="0" />
		<edge from-layer="900" from-port="1" to-layer="902" to-port="0" />
		<edge from-layer="901" from-port="0" to-layer="902" to-port="1" />
		<edge from-layer="902" from-port="2" to-layer="903" to-port="1" />
		<edge from-layer="903" from-port="2" to-layer="905" to-port="0" />
		<edge from-layer="904" from-port="0" to-layer="905" to-port="1" />
		<edge from-layer="905" from-port="2" to-layer="910" to-port="0" />
		<edge from-layer="905" from-port="2" to-layer="911" to-port="0" />
		<edge from-layer="906" from-port="0" to-layer="910" to-port="1" />
		<edge from-layer="907" from-port="0" to-layer="910" to-port="2" />
		<edge from-layer="908" from-port="0" to-layer="910" to-port="3" />
		<edge from-layer="909" from-port="0" to-layer="910" to-port="4" />
		<edge from-layer="910" from-port="5" to-layer="917" to-port="0" />
		<edge from-layer="911" from-port="1" to-layer="916" to-port="0" />
		<edge from-layer="912" from-port="0" to-layer="916" to-port="1" />
		<edge from-layer="913" from-port="0" to-layer="916" to-port="2" />
		<edge from-layer="914" from-port="0" to-layer="916" to-port="3" />
		<edge from-layer="915" from-port="0" to-layer="916" to-port="4" />
		<edge from-layer="916" from-port="5" to-layer="917" to-port="1" />
		<edge from-layer="917" from-port="2" to-layer="922" to-port="0" />
		<edge from-layer="918" from-port="0" to-layer="922" to-port="1" />
		<edge from-layer="919" from-port="0" to-layer="922" to-port="2" />
		<edge from-layer="920" from-port="0" to-layer="922" to-port="3" />
		<edge from-layer="921" from-port="0" to-layer="922" to-port="4" />
		<edge from-layer="922" from-port="5" to-layer="923" to-port="0" />
		<edge from-layer="923" from-port="2" to-layer="928" to-port="0" />
		<edge from-layer="924" from-port="0" to-layer="925" to-port="0" />
		<edge from-layer="925" from-port="1" to-layer="927" to-port="0" />
		<edge from-layer="926" from-port="0" to-layer="927" to-port="1" />
		<edge from-layer="927" from-port="2" to-layer="928" to-port="1" />
		<edge from-layer="928" from-port="2" to-layer="930" to-port="0" />
		<edge from-layer="929" from-port="0" to-layer="930" to-port="1" />
		<edge from-layer="930" from-port="2" to-layer="935" to-port="0" />
		<edge from-layer="930" from-port="2" to-layer="936" to-port="0" />
		<edge from-layer="931" from-port="0" to-layer="935" to-port="1" />
		<edge from-layer="932" from-port="0" to-layer="935" to-port="2" />
		<edge from-layer="933" from-port="0" to-layer="935" to-port="3" />
		<edge from-layer="934" from-port="0" to-layer="935" to-port="4" />
		<edge from-layer="935" from-port="5" to-layer="942" to-port="0" />
		<edge from-layer="936" from-port="1" to-layer="941" to-port="0" />
		<edge from-layer="937" from-port="0" to-layer="941" to-port="1" />
		<edge from-layer="938" from-port="0" to-layer="941" to-port="2" />
		<edge from-layer="939" from-port="0" to-layer="941" to-port="3" />
		<edge from-layer="940" from-port="0" to-layer="941" to-port="4" />
		<edge from-layer="941" from-port="5" to-layer="942" to-port="1" />
		<edge from-layer="942" from-port="2" to-layer="947" to-port="0" />
		<edge from-layer="943" from-port="0" to-layer="947" to-port="1" />
		<edge from-layer="944" from-port="0" to-layer="947" to-port="2" />
		<edge from-layer="945" from-port="0" to-layer="947" to-port="3" />
		<edge from-layer="946" from-port="0" to-layer="947" to-port="4" />
		<edge from-layer="947" from-port="5" to-layer="949" to-port="0" />
		<edge from-layer="948" from-port="0" to-layer="949" to-port="1" />
		<edge from-layer="949" from-port="3" to-layer="998" to-port="0" />
		<edge from-layer="949" from-port="4" to-layer="998" to-port="1" />
		<edge from-layer="949" from-port="4" to-layer="954" to-port="0" />
		<edge from-layer="950" from-port="0" to-layer="951" to-port="0" />
		<edge from-layer="951" from-port="1" to-layer="953" to-port="0" />
		<edge from-layer="952" from-port="0" to-layer="953" to-port="1" />
		<edge from-layer="953" from-port="2" to-layer="954" to-port="1" />
		<edge from-layer="954" from-port="2" to-layer="956" to-port="0" />
		<edge from-layer="955" from-port="0" to-layer="956" to-port="1" />
		<edge from-layer="956" from-port="2" to-layer="961" to-port="0" />
		<edge from-layer="956" from-port="2" to-layer="962" to-port="0" />
		<edge from-layer="957" from-port="0" to-layer="961" to-port="1" />
		<edge from-layer="958" from-port="0" to-layer="961" to-port="2" />
		<edge from-layer="959" from-port="0" to-layer="961" to-port="3" />
		<edge from-layer="960" from-port="0" to-layer="961" to-port="4" />
		<edge from-layer="961" from-port="5" to-layer="968" to-port="0" />
		<edge from-layer="962" from-port="1" to-layer="967" to-port="0" />
		<edge from-layer="963" from-port="0" to-layer="967" to-port="1" />
		<edge from-layer="964" from-port="0" to-layer="967" to-port="2" />
		<edge from-layer="965" from-port="0" to-layer="967" to-port="3" />
		<edge from-layer="966" from-port="0" to-layer="967" to-port="4" />
		<edge from-layer="967" from-port="5" to-layer="968" to-port="1" />
		<edge from-layer="968" from-port="2" to-layer="973" to-port="0" />
		<edge from-layer="969" from-port="0" to-layer="973" to-port="1" />
		<edge from-layer="970" from-port="0" to-layer="973" to-port="2" />
		<edge from-layer="971" from-port="0" to-layer="973" to-port="3" />
		<edge from-layer="972" from-port="0" to-layer="973" to-port="4" />
		<edge from-layer="973" from-port="5" to-layer="978" to-port="0" />
		<edge from-layer="974" from-port="0" to-layer="975" to-port="0" />
		<edge from-layer="975" from-port="1" to-layer="977" to-port="0" />
		<edge from-layer="976" from-port="0" to-layer="977" to-port="1" />
		<edge from-layer="977" from-port="2" to-layer="978" to-port="1" />
		<edge from-layer="978" from-port="2" to-layer="980" to-port="0" />
		<edge from-layer="979" from-port="0" to-layer="980" to-port="1" />
		<edge from-layer="980" from-port="2" to-layer="986" to-port="0" />
		<edge from-layer="980" from-port="2" to-layer="985" to-port="0" />
		<edge from-layer="981" from-port="0" to-layer="985" to-port="1" />
		<edge from-layer="982" from-port="0" to-layer="985" to-port="2" />
		<edge from-layer="983" from-port="0" to-layer="985" to-port="3" />
		<edge from-layer="984" from-port="0" to-layer="985" to-port="4" />
		<edge from-layer="985" from-port="5" to-layer="992" to-port="0" />
		<edge from-layer="986" from-port="1" to-layer="991" to-port="0" />
		<edge from-layer="987" from-port="0" to-layer="991" to-port="1" />
		<edge from-layer="988" from-port="0" to-layer="991" to-port="2" />
		<edge from-layer="989" from-port="0" to-layer="991" to-port="3" />
		<edge from-layer="990" from-port="0" to-layer="991" to-port="4" />
		<edge from-layer="991" from-port="5" to-layer="992" to-port="1" />
		<edge from-layer="992" from-port="2" to-layer="997" to-port="0" />
		<edge from-layer="993" from-port="0" to-layer="997" to-port="1" />
		<edge from-layer="994" from-port="0" to-layer="997" to-port="2" />
		<edge from-layer="995" from-port="0" to-layer="997" to-port="3" />
		<edge from-layer="996" from-port="0" to-layer="997" to-port="4" />
		<edge from-layer="997" from-port="5" to-layer="998" to-port="2" />
		<edge from-layer="998" from-port="3" to-layer="1003" to-port="0" />
		<edge from-layer="999" from-port="0" to-layer="1000" to-port="0" />
		<edge from-layer="1000" from-port="1" to-layer="1002" to-port="0" />
		<edge from-layer="1001" from-port="0" to-layer="1002" to-port="1" />
		<edge from-layer="1002" from-port="2" to-layer="1003" to-port="1" />
		<edge from-layer="1003" from-port="2" to-layer="1005" to-port="0" />
		<edge from-layer="1004" from-port="0" to-layer="1005" to-port="1" />
		<edge from-layer="1005" from-port="2" to-layer="1011" to-port="0" />
		<edge from-layer="1005" from-port="2" to-layer="1010" to-port="0" />
		<edge from-layer="1006" from-port="0" to-layer="1010" to-port="1" />
		<edge from-layer="1007" from-port="0" to-layer="1010" to-port="2" />
		<edge from-layer="1008" from-port="0" to-layer="1010" to-port="3" />
		<edge from-layer="1009" from-port="0" to-layer="1010" to-port="4" />
		<edge from-layer="1010" from-port="5" to-layer="1017" to-port="0" />
		<edge from-layer="1011" from-port="1" to-layer="1016" to-port="0" />
		<edge from-layer="1012" from-port="0" to-layer="1016" to-port="1" />
		<edge from-layer="1013" from-port="0" to-layer="1016" to-port="2" />
		<edge from-layer="1014" from-port="0" to-layer="1016" to-port="3" />
		<edge from-layer="1015" from-port="0" to-layer="1016" to-port="4" />
		<edge from-layer="1016" from-port="5" to-layer="1017" to-port="1" />
		<edge from-layer="1017" from-port="2" to-layer="1116" to-port="0" />
		<edge from-layer="1017" from-port="2" to-layer="1624" to-port="0" />
		<edge from-layer="1017" from-port="2" to-layer="1022" to-port="0" />
		<edge from-layer="1018" from-port="0" to-layer="1022" to-port="1" />
		<edge from-layer="1019" from-port="0" to-layer="1022" to-port="2" />
		<edge from-layer="1020" from-port="0" to-layer="1022" to-port="3" />
		<edge from-layer="1021" from-port="0" to-layer="1022" to-port="4" />
		<edge from-layer="1022" from-port="5" to-layer="1027" to-port="0" />
		<edge from-layer="1023" from-port="0" to-layer="1024" to-port="0" />
		<edge from-layer="1024" from-port="1" to-layer="1026" to-port="0" />
		<edge from-layer="1025" from-port="0" to-layer="1026" to-port="1" />
		<edge from-layer="1026" from-port="2" to-layer="1027" to-port="1" />
		<edge from-layer="1027" from-port="2" to-layer="1029" to-port="0" />
		<edge from-layer="1028" from-port="0" to-layer="1029" to-port="1" />
		<edge from-layer="1029" from-port="2" to-layer="1034" to-port="0" />
		<edge from-layer="1029" from-port="2" to-layer="1035" to-port="0" />
		<edge from-layer="1030" from-port="0" to-layer="1034" to-port="1" />
		<edge from-layer="1031" from-port="0" to-layer="1034" to-port="2" />
		<edge from-layer="1032" from-port="0" to-layer="1034" to-port="3" />
		<edge from-layer="1033" from-port="0" to-layer="1034" to-port="4" />
		<edge from-layer="1034" from-port="5" to-layer="1041" to-port="0" />
		<edge from-layer="1035" from-port="1" to-layer="1040" to-port="0" />
		<edge from-layer="1036" from-port="0" to-layer="1040" to-port="1" />
		<edge from-layer="1037" from-port="0" to-layer="1040" to-port="2" />
		<edge from-layer="1038" from-port="0" to-layer="1040" to-port="3" />
		<edge from-layer="1039" from-port="0" to-layer="1040" to-port="4" />
		<edge from-layer="1040" from-port="5" to-layer="1041" to-port="1" />
		<edge from-layer="1041" from-port="2" to-layer="1046" to-port="0" />
		<edge from-layer="1042" from-port="0" to-layer="1046" to-port="1" />
		<edge from-layer="1043" from-port="0" to-layer="1046" to-port="2" />
		<edge from-layer="1044" from-port="0" to-layer="1046" to-port="3" />
		<edge from-layer="1045" from-port="0" to-layer="1046" to-port="4" />
		<edge from-layer="1046" from-port="5" to-layer="1051" to-port="0" />
		<edge from-layer="1047" from-port="0" to-layer="1048" to-port="0" />
		<edge from-layer="1048" from-port="1" to-layer="1050" to-port="0" />
		<edge from-layer="1049" from-port="0" to-layer="1050" to-port="1" />
		<edge from-layer="1050" from-port="2" to-layer="1051" to-port="1" />
		<edge from-layer="1051" from-port="2" to-layer="1053" to-port="0" />
		<edge from-layer="1052" from-port="0" to-layer="1053" to-port="1" />
		<edge from-layer="1053" from-port="2" to-layer="1058" to-port="0" />
		<edge from-layer="1053" from-port="2" to-layer="1059" to-port="0" />
		<edge from-layer="1054" from-port="0" to-layer="1058" to-port="1" />
		<edge from-layer="1055" from-port="0" to-layer="1058" to-port="2" />
		<edge from-layer="1056" from-port="0" to-layer="1058" to-port="3" />
		<edge from-layer="1057" from-port="0" to-layer="1058" to-port="4" />
		<edge from-layer="1058" from-port="5" to-layer="1065" to-port="0" />
		<edge from-layer="1059" from-port="1" to-layer="1064" to-port="0" />
		<edge from-layer="1060" from-port="0" to-layer="1064" to-port="1" />
		<edge from-layer="1061" from-port="0" to-layer="1064" to-port="2" />
		<edge from-layer="1062" from-port="0" to-layer="1064" to-port="3" />
		<edge from-layer="1063" from-port="0" to-layer="1064" to-port="4" />
		<edge from-layer="1064" from-port="5" to-layer="1065" to-port="1" />
		<edge from-layer="1065" from-port="2" to-layer="1067" to-port="0" />
		<edge from-layer="1066" from-port="0" to-layer="1067" to-port="1" />
		<edge from-layer="1067" from-port="2" to-layer="1069" to-port="0" />
		<edge from-layer="1068" from-port="0" to-layer="1069" to-port="1" />
		<edge from-layer="1069" from-port="2" to-layer="1070" to-port="0" />
		<edge from-layer="1070" from-port="1" to-layer="1076" to-port="0" />
		<edge from-layer="1070" from-port="1" to-layer="1072" to-port="0" />
		<edge from-layer="1071" from-port="0" to-layer="1072" to-port="1" />
		<edge from-layer="1072" from-port="2" to-layer="1074" to-port="0" />
		<edge from-layer="1073" from-port="0" to-layer="1074" to-port="1" />
		<edge from-layer="1074" from-port="2" to-layer="1111" to-port="0" />
		<edge from-layer="1075" from-port="0" to-layer="1076" to-port="1" />
		<edge from-layer="1076" from-port="2" to-layer="1077" to-port="0" />
		<edge from-layer="1077" from-port="2" to-layer="1078" to-port="0" />
		<edge from-layer="1078" from-port="1" to-layer="1689" to-port="0" />
		<edge from-layer="1078" from-port="1" to-layer="1080" to-port="0" />
		<edge from-layer="1079" from-port="0" to-layer="1080" to-port="1" />
		<edge from-layer="1080" from-port="2" to-layer="1081" to-port="0" />
		<edge from-layer="1081" from-port="1" to-layer="1083" to-port="0" />
		<edge from-layer="1082" from-port="0" to-layer="1083" to-port="1" />
		<edge from-layer="1083" from-port="2" to-layer="1085" to-port="0" />
		<edge from-layer="1084" from-port="0" to-layer="1085" to-port="2" />
		<edge from-layer="1085" from-port="3" to-layer="1088" to-port="0" />
		<edge from-layer="1085" from-port="3" to-layer="1103" to-port="0" />
		<edge from-layer="1086" from-port="0" to-layer="1102" to-port="0" />
		<edge from-layer="1087" from-port="0" to-layer="1092" to-port="0" />
		<edge from-layer="1088" from-port="1" to-layer="1091" to-port="0" />
		<edge from-layer="1089" from-port="0" to-layer="1091" to-port="1" />
		<edge from-layer="1090" from-port="0" to-layer="1091" to-port="2" />
		<edge from-layer="1091" from-port="3" to-layer="1795" to-port="0" />
		<edge from-layer="1091" from-port="3" to-layer="1098" to-port="1" />
		<edge from-layer="1091" from-port="3" to-layer="1092" to-port="1" />
		<edge from-layer="1091" from-port="3" to-layer="1106" to-port="0" />
		<edge from-layer="1092" from-port="2" to-layer="1093" to-port="0" />
		<edge from-layer="1093" from-port="1" to-layer="1095" to-port="0" />
		<edge from-layer="1094" from-port="0" to-layer="1095" to-port="1" />
		<edge from-layer="1095" from-port="2" to-layer="1097" to-port="1" />
		<edge from-layer="1096" from-port="0" to-layer="1097" to-port="2" />
		<edge from-layer="1097" from-port="3" to-layer="1098" to-port="0" />
		<edge from-layer="1098" from-port="2" to-layer="1100" to-port="0" />
		<edge from-layer="1099" from-port="0" to-layer="1100" to-port="1" />
		<edge from-layer="1100" from-port="2" to-layer="1101" to-port="0" />
		<edge from-layer="1101" from-port="1" to-layer="1102" to-port="1" />
		<edge from-layer="1102" from-port="2" to-layer="1103" to-port="1" />
		<edge from-layer="1103" from-port="2" to-layer="1751" to-port="1" />
		<edge from-layer="1103" from-port="2" to-layer="1745" to-port="1" />
		<edge from-layer="1103" from-port="2" to-layer="1615" to-port="1" />
		<edge from-layer="1103" from-port="2" to-layer="1109" to-port="0" />
		<edge from-layer="1104" from-port="0" to-layer="1109" to-port="1" />
		<edge from-layer="1105" from-port="0" to-layer="1106" to-port="1" />
		<edge from-layer="1106" from-port="2" to-layer="1109" to-port="2" />
		<edge from-layer="1107" from-port="0" to-layer="1109" to-port="3" />
		<edge from-layer="1108" from-port="0" to-layer="1109" to-port="4" />
		<edge from-layer="1109" from-port="5" to-layer="1111" to-port="1" />
		<edge from-layer="1110" from-port="0" to-layer="1111" to-port="2" />
		<edge from-layer="1111" from-port="3" to-layer="1331" to-port="1" />
		<edge from-layer="1112" from-port="0" to-layer="1116" to-port="1" />
		<edge from-layer="1113" from-port="0" to-layer="1116" to-port="2" />
		<edge from-layer="1114" from-port="0" to-layer="1116" to-port="3" />
		<edge from-layer="1115" from-port="0" to-layer="1116" to-port="4" />
		<edge from-layer="1116" from-port="5" to-layer="1121" to-port="0" />
		<edge from-layer="1117" from-port="0" to-layer="1118" to-port="0" />
		<edge from-layer="1118" from-port="1" to-layer="1120" to-port="0" />
		<edge from-layer="1119" from-port="0" to-layer="1120" to-port="1" />
		<edge from-layer="1120" from-port="2" to-layer="1121" to-port="1" />
		<edge from-layer="1121" from-port="2" to-layer="1123" to-port="0" />
		<edge from-layer="1122" from-port="0" to-layer="1123" to-port="1" />
		<edge from-layer="1123" from-port="2" to-layer="1128" to-port="0" />
		<edge from-layer="1123" from-port="2" to-layer="1129" to-port="0" />
		<edge from-layer="1124" from-port="0" to-layer="1128" to-port="1" />
		<edge from-layer="1125" from-port="0" to-layer="1128" to-port="2" />
		<edge from-layer="1126" from-port="0" to-layer="1128" to-port="3" />
		<edge from-layer="1127" from-port="0" to-layer="1128" to-port="4" />
		<edge from-layer="1128" from-port="5" to-layer="1135" to-port="0" />
		<edge from-layer="1129" from-port="1" to-layer="1134" to-port="0" />
		<edge from-layer="1130" from-port="0" to-layer="1134" to-port="1" />
		<edge from-layer="1131" from-port="0" to-layer="1134" to-port="2" />
		<edge from-layer="1132" from-port="0" to-layer="1134" to-port="3" />
		<edge from-layer="1133" from-port="0" to-layer="1134" to-port="4" />
		<edge from-layer="1134" from-port="5" to-layer="1135" to-port="1" />
		<edge from-layer="1135" from-port="2" to-layer="1140" to-port="0" />
		<edge from-layer="1136" from-port="0" to-layer="1140" to-port="1" />
		<edge from-layer="1137" from-port="0" to-layer="1140" to-port="2" />
		<edge from-layer="1138" from-port="0" to-layer="1140" to-port="3" />
		<edge from-layer="1139" from-port="0" to-layer="1140" to-port="4" />
		<edge from-layer="1140" from-port="5" to-layer="1141" to-port="0" />
		<edge from-layer="1141" from-port="2" to-layer="1146" to-port="0" />
		<edge from-layer="1142" from-port="0" to-layer="1143" to-port="0" />
		<edge from-layer="1143" from-port="1" to-layer="1145" to-port="0" />
		<edge from-layer="1144" from-port="0" to-layer="1145" to-port="1" />
		<edge from-layer="1145" from-port="2" to-layer="1146" to-port="1" />
		<edge from-layer="1146" from-port="2" to-layer="1148" to-port="0" />
		<edge from-layer="1147" from-port="0" to-layer="1148" to-port="1" />
		<edge from-layer="1148" from-port="2" to-layer="1154" to-port="0" />
		<edge from-layer="1148" from-port="2" to-layer="1153" to-port="0" />
		<edge from-layer="1149" from-port="0" to-layer="1153" to-port="1" />
		<edge from-layer="1150" from-port="0" to-layer="1153" to-port="2" />
		<edge from-layer="1151" from-port="0" to-layer="1153" to-port="3" />
		<edge from-layer="1152" from-port="0" to-layer="1153" to-port="4" />
		<edge from-layer="1153" from-port="5" to-layer="1160" to-port="0" />
		<edge from-layer="1154" from-port="1" to-layer="1159" to-port="0" />
		<edge from-layer="1155" from-port="0" to-layer="1159" to-port="1" />
		<edge from-layer="1156" from-port="0" to-layer="1159" to-port="2" />
		<edge from-layer="1157" from-port="0" to-layer="1159" to-port="3" />
		<edge from-layer="1158" from-port="0" to-layer="1159" to-port="4" />
		<edge from-layer="1159" from-port="5" to-layer="1160" to-port="1" />
		<edge from-layer="1160" from-port="2" to-layer="1165" to-port="0" />
		<edge from-layer="1161" from-port="0" to-layer="1165" to-port="1" />
		<edge from-layer="1162" from-port="0" to-layer="1165" to-port="2" />
		<edge from-layer="1163" from-port="0" to-layer="1165" to-port="3" />
		<edge from-layer="1164" from-port="0" to-layer="1165" to-port="4" />
		<edge from-layer="1165" from-port="5" to-layer="1168" to-port="0" />
		<edge from-layer="1166" from-port="0" to-layer="1168" to-port="1" />
		<edge from-layer="1167" from-port="0" to-layer="1168" to-port="2" />
		<edge from-layer="1168" from-port="4" to-layer="1173" to-port="0" />
		<edge from-layer="1168" from-port="4" to-layer="1217" to-port="1" />
		<edge from-layer="1168" from-port="3" to-layer="1217" to-port="0" />
		<edge from-layer="1169" from-port="0" to-layer="1170" to-port="0" />
		<edge from-layer="1170" from-port="1" to-layer="1172" to-port="0" />
		<edge from-layer="1171" from-port="0" to-layer="1172" to-port="1" />
		<edge from-layer="1172" from-port="2" to-layer="1173" to-port="1" />
		<edge from-layer="1173" from-port="2" to-layer="1175" to-port="0" />
		<edge from-layer="1174" from-port="0" to-layer="1175" to-port="1" />
		<edge from-layer="1175" from-port="2" to-layer="1180" to-port="0" />
		<edge from-layer="1175" from-port="2" to-layer="1181" to-port="0" />
		<edge from-layer="1176" from-port="0" to-layer="1180" to-port="1" />
		<edge from-layer="1177" from-port="0" to-layer="1180" to-port="2" />
		<edge from-layer="1178" from-port="0" to-layer="1180" to-port="3" />
		<edge from-layer="1179" from-port="0" to-layer="1180" to-port="4" />
		<edge from-layer="1180" from-port="5" to-layer="1187" to-port="0" />
		<edge from-layer="1181" from-port="1" to-layer="1186" to-port="0" />
		<edge from-layer="1182" from-port="0" to-layer="1186" to-port="1" />
		<edge from-layer="1183" from-port="0" to-layer="1186" to-port="2" />
		<edge from-layer="1184" from-port="0" to-layer="1186" to-port="3" />
		<edge from-layer="1185" from-port="0" to-layer="1186" to-port="4" />
		<edge from-layer="1186" from-port="5" to-layer="1187" to-port="1" />
		<edge from-layer="1187" from-port="2" to-layer="1192" to-port="0" />
		<edge from-layer="1188" from-port="0" to-layer="1192" to-port="1" />
		<edge from-layer="1189" from-port="0" to-layer="1192" to-port="2" />
		<edge from-layer="1190" from-port="0" to-layer="1192" to-port="3" />
		<edge from-layer="1191" from-port="0" to-layer="1192" to-port="4" />
		<edge from-layer="1192" from-port="5" to-layer="1197" to-port="0" />
		<edge from-layer="1193" from-port="0" to-layer="1194" to-port="0" />
		<edge from-layer="1194" from-port="1" to-layer="1196" to-port="0" />
		<edge from-layer="1195" from-port="0" to-layer="1196" to-port="1" />
		<edge from-layer="1196" from-port="2" to-layer="1197" to-port="1" />
		<edge from-layer="1197" from-port="2" to-layer="1199" to-port="0" />
		<edge from-layer="1198" from-port="0" to-layer="1199" to-port="1" />
		<edge from-layer="1199" from-port="2" to-layer="1205" to-port="0" />
		<edge from-layer="1199" from-port="2" to-layer="1204" to-port="0" />
		<edge from-layer="1200" from-port="0" to-layer="1204" to-port="1" />
		<edge from-layer="1201" from-port="0" to-layer="1204" to-port="2" />
		<edge from-layer="1202" from-port="0" to-layer="1204" to-port="3" />
		<edge from-layer="1203" from-port="0" to-layer="1204" to-port="4" />
		<edge from-layer="1204" from-port="5" to-layer="1211" to-port="0" />
		<edge from-layer="1205" from-port="1" to-layer="1210" to-port="0" />
		<edge from-layer="1206" from-port="0" to-layer="1210" to-port="1" />
		<edge from-layer="1207" from-port="0" to-layer="1210" to-port="2" />
		<edge from-layer="1208" from-port="0" to-layer="1210" to-port="3" />
		<edge from-layer="1209" from-port="0" to-layer="1210" to-port="4" />
		<edge from-layer="1210" from-port="5" to-layer="1211" to-port="1" />
		<edge from-layer="1211" from-port="2" to-layer="1216" to-port="0" />
		<edge from-layer="1212" from-port="0" to-layer="1216" to-port="1" />
		<edge from-layer="1213" from-port="0" to-layer="1216" to-port="2" />
		<edge from-layer="1214" from-port="0" to-layer="1216" to-port="3" />
		<edge from-layer="1215" from-port="0" to-layer="1216" to-port="4" />
		<edge from-layer="1216" from-port="5" to-layer="1217" to-port="2" />
		<edge from-layer="1217" from-port="3" to-layer="1222" to-port="0" />
		<edge from-layer="1218" from-port="0" to-layer="1219" to-port="0" />
		<edge from-layer="1219" from-port="1" to-layer="1221" to-port="0" />
		<edge from-layer="1220" from-port="0" to-layer="1221" to-port="1" />
		<edge from-layer="1221" from-port="2" to-layer="1222" to-port="1" />
		<edge from-layer="1222" from-port="2" to-layer="1224" to-port="0" />
		<edge from-layer="1223" from-port="0" to-layer="1224" to-port="1" />
		<edge from-layer="1224" from-port="2" to-layer="1229" to-port="0" />
		<edge from-layer="1224" from-port="2" to-layer="1230" to-port="0" />
		<edge from-layer="1225" from-port="0" to-layer="1229" to-port="1" />
		<edge from-layer="1226" from-port="0" to-layer="1229" to-port="2" />
		<edge from-layer="1227" from-port="0" to-layer="1229" to-port="3" />
		<edge from-layer="1228" from-port="0" to-layer="1229" to-port="4" />
		<edge from-layer="1229" from-port="5" to-layer="1236" to-port="0" />
		<edge from-layer="1230" from-port="1" to-layer="1235" to-port="0" />
		<edge from-layer="1231" from-port="0" to-layer="1235" to-port="1" />
		<edge from-layer="1232" from-port="0" to-layer="1235" to-port="2" />
		<edge from-layer="1233" from-port="0" to-layer="1235" to-port="3" />
		<edge from-layer="1234" from-port="0" to-layer="1235" to-port="4" />
		<edge from-layer="1235" from-port="5" to-layer="1236" to-port="1" />
		<edge from-layer="1236" from-port="2" to-layer="1857" to-port="0" />
		<edge from-layer="1236" from-port="2" to-layer="1241" to-port="0" />
		<edge from-layer="1237" from-port="0" to-layer="1241" to-port="1" />
		<edge from-layer="1238" from-port="0" to-layer="1241" to-port="2" />
		<edge from-layer="1239" from-port="0" to-layer="1241" to-port="3" />
		<edge from-layer="1240" from-port="0" to-layer="1241" to-port="4" />
		<edge from-layer="1241" from-port="5" to-layer="1246" to-port="0" />
		<edge from-layer="1242" from-port="0" to-layer="1243" to-port="0" />
		<edge from-layer="1243" from-port="1" to-layer="1245" to-port="0" />
		<edge from-layer="1244" from-port="0" to-layer="1245" to-port="1" />
		<edge from-layer="1245" from-port="2" to-layer="1246" to-port="1" />
		<edge from-layer="1246" from-port="2" to-layer="1248" to-port="0" />
		<edge from-layer="1247" from-port="0" to-layer="1248" to-port="1" />
		<edge from-layer="1248" from-port="2" to-layer="1253" to-port="0" />
		<edge from-layer="1248" from-port="2" to-layer="1254" to-port="0" />
		<edge from-layer="1249" from-port="0" to-layer="1253" to-port="1" />
		<edge from-layer="1250" from-port="0" to-layer="1253" to-port="2" />
		<edge from-layer="1251" from-port="0" to-layer="1253" to-port="3" />
		<edge from-layer="1252" from-port="0" to-layer="1253" to-port="4" />
		<edge from-layer="1253" from-port="5" to-layer="1260" to-port="0" />
		<edge from-layer="1254" from-port="1" to-layer="1259" to-port="0" />
		<edge from-layer="1255" from-port="0" to-layer="1259" to-port="1" />
		<edge from-layer="1256" from-port="0" to-layer="1259" to-port="2" />
		<edge from-layer="1257" from-port="0" to-layer="1259" to-port="3" />
		<edge from-layer="1258" from-port="0" to-layer="1259" to-port="4" />
		<edge from-layer="1259" from-port="5" to-layer="1260" to-port="1" />
		<edge from-layer="1260" from-port="2" to-layer="1265" to-port="0" />
		<edge from-layer="1261" from-port="0" to-layer="1265" to-port="1" />
		<edge from-layer="1262" from-port="0" to-layer="1265" to-port="2" />
		<edge from-layer="1263" from-port="0" to-layer="1265" to-port="3" />
		<edge from-layer="1264" from-port="0" to-layer="1265" to-port="4" />
		<edge from-layer="1265" from-port="5" to-layer="1270" to-port="0" />
		<edge from-layer="1266" from-port="0" to-layer="1267" to-port="0" />
		<edge from-layer="1267" from-port="1" to-layer="1269" to-port="0" />
		<edge from-layer="1268" from-port="0" to-layer="1269" to-port="1" />
		<edge from-layer="1269" from-port="2" to-layer="1270" to-port="1" />
		<edge from-layer="1270" from-port="2" to-layer="1272" to-port="0" />
		<edge from-layer="1271" from-port="0" to-layer="1272" to-port="1" />
		<edge from-layer="1272" from-port="2" to-layer="1278" to-port="0" />
		<edge from-layer="1272" from-port="2" to-layer="1277" to-port="0" />
		<edge from-layer="1273" from-port="0" to-layer="1277" to-port="1" />
		<edge from-layer="1274" from-port="0" to-layer="1277" to-port="2" />
		<edge from-layer="1275" from-port="0" to-layer="1277" to-port="3" />
		<edge from-layer="1276" from-port="0" to-layer="1277" to-port="4" />
		<edge from-layer="1277" from-port="5" to-layer="1284" to-port="0" />
		<edge from-layer="1278" from-port="1" to-layer="1283" to-port="0" />
		<edge from-layer="1279" from-port="0" to-layer="1283" to-port="1" />
		<edge from-layer="1280" from-port="0" to-layer="1283" to-port="2" />
		<edge from-layer="1281" from-port="0" to-layer="1283" to-port="3" />
		<edge from-layer="1282" from-port="0" to-layer="1283" to-port="4" />
		<edge from-layer="1283" from-port="5" to-layer="1284" to-port="1" />
		<edge from-layer="1284" from-port="2" to-layer="1286" to-port="0" />
		<edge from-layer="1285" from-port="0" to-layer="1286" to-port="1" />
		<edge from-layer="1286" from-port="2" to-layer="1288" to-port="0" />
		<edge from-layer="1287" from-port="0" to-layer="1288" to-port="1" />
		<edge from-layer="1288" from-port="2" to-layer="1289" to-port="0" />
		<edge from-layer="1289" from-port="1" to-layer="1291" to-port="0" />
		<edge from-layer="1289" from-port="1" to-layer="1295" to-port="0" />
		<edge from-layer="1290" from-port="0" to-layer="1291" to-port="1" />
		<edge from-layer="1291" from-port="2" to-layer="1293" to-port="0" />
		<edge from-layer="1292" from-port="0" to-layer="1293" to-port="1" />
		<edge from-layer="1293" from-port="2" to-layer="1330" to-port="0" />
		<edge from-layer="1294" from-port="0" to-layer="1295" to-port="1" />
		<edge from-layer="1295" from-port="2" to-layer="1296" to-port="0" />
		<edge from-layer="1296" from-port="2" to-layer="1297" to-port="0" />
		<edge from-layer="1297" from-port="1" to-layer="1299" to-port="0" />
		<edge from-layer="1297" from-port="1" to-layer="1922" to-port="0" />
		<edge from-layer="1298" from-port="0" to-layer="1299" to-port="1" />
		<edge from-layer="1299" from-port="2" to-layer="1300" to-port="0" />
		<edge from-layer="1300" from-port="1" to-layer="1302" to-port="0" />
		<edge from-layer="1301" from-port="0" to-layer="1302" to-port="1" />
		<edge from-layer="1302" from-port="2" to-layer="1304" to-port="0" />
		<edge from-layer="1303" from-port="0" to-layer="1304" to-port="2" />
		<edge from-layer="1304" from-port="3" to-layer="1322" to-port="0" />
		<edge from-layer="1304" from-port="3" to-layer="1307" to-port="0" />
		<edge from-layer="1305" from-port="0" to-layer="1321" to-port="0" />
		<edge from-layer="1306" from-port="0" to-layer="1311" to-port="0" />
		<edge from-layer="1307" from-port="1" to-layer="1310" to-port="0" />
		<edge from-layer="1308" from-port="0" to-layer="1310" to-port="1" />
		<edge from-layer="1309" from-port="0" to-layer="1310" to-port="2" />
		<edge from-layer="1310" from-port="3" to-layer="2028" to-port="0" />
		<edge from-layer="1310" from-port="3" to-layer="1311" to-port="1" />
		<edge from-layer="1310" from-port="3" to-layer="1317" to-port="1" />
		<edge from-layer="1310" from-port="3" to-layer="1325" to-port="0" />
		<edge from-layer="1311" from-port="2" to-layer="1312" to-port="0" />
		<edge from-layer="1312" from-port="1" to-layer="1314" to-port="0" />
		<edge from-layer="1313" from-port="0" to-layer="1314" to-port="1" />
		<edge from-layer="1314" from-port="2" to-layer="1316" to-port="1" />
		<edge from-layer="1315" from-port="0" to-layer="1316" to-port="2" />
		<edge from-layer="1316" from-port="3" to-layer="1317" to-port="0" />
		<edge from-layer="1317" from-port="2" to-layer="1319" to-port="0" />
		<edge from-layer="1318" from-port="0" to-layer="1319" to-port="1" />
		<edge from-layer="1319" from-port="2" to-layer="1320" to-port="0" />
		<edge from-layer="1320" from-port="1" to-layer="1321" to-port="1" />
		<edge from-layer="1321" from-port="2" to-layer="1322" to-port="1" />
		<edge from-layer="1322" from-port="2" to-layer="1328" to-port="0" />
		<edge from-layer="1322" from-port="2" to-layer="1848" to-port="1" />
		<edge from-layer="1322" from-port="2" to-layer="1978" to-port="1" />
		<edge from-layer="1322" from-port="2" to-layer="1984" to-port="1" />
		<edge from-layer="1323" from-port="0" to-layer="1328" to-port="1" />
		<edge from-layer="1324" from-port="0" to-layer="1325" to-port="1" />
		<edge from-layer="1325" from-port="2" to-layer="1328" to-port="2" />
		<edge from-layer="1326" from-port="0" to-layer="1328" to-port="3" />
		<edge from-layer="1327" from-port="0" to-layer="1328" to-port="4" />
		<edge from-layer="1328" from-port="5" to-layer="1330" to-port="1" />
		<edge from-layer="1329" from-port="0" to-layer="1330" to-port="2" />
		<edge from-layer="1330" from-port="3" to-layer="1331" to-port="2" />
		<edge from-layer="1331" from-port="3" to-layer="2034" to-port="0" />
		<edge from-layer="1332" from-port="0" to-layer="1343" to-port="0" />
		<edge from-layer="1333" from-port="1" to-layer="1336" to-port="0" />
		<edge from-layer="1334" from-port="0" to-layer="1336" to-port="1" />
		<edge from-layer="1335" from-port="0" to-layer="1336" to-port="2" />
		<edge from-layer="1336" from-port="3" to-layer="1338" to-port="0" />
		<edge from-layer="1337" from-port="0" to-layer="1338" to-port="1" />
		<edge from-layer="1338" from-port="2" to-layer="1339" to-port="0" />
		<edge from-layer="1339" from-port="1" to-layer="1340" to-port="0" />
		<edge from-layer="1340" from-port="1" to-layer="1396" to-port="0" />
		<edge from-layer="1340" from-port="1" to-layer="1436" to-port="1" />
		<edge from-layer="1340" from-port="1" to-layer="1450" to-port="1" />
		<edge from-layer="1340" from-port="1" to-layer="1452" to-port="1" />
		<edge from-layer="1340" from-port="1" to-layer="1341" to-port="0" />
		<edge from-layer="1341" from-port="1" to-layer="1343" to-port="1" />
		<edge from-layer="1342" from-port="0" to-layer="1343" to-port="2" />
		<edge from-layer="1343" from-port="3" to-layer="1345" to-port="0" />
		<edge from-layer="1344" from-port="0" to-layer="1345" to-port="1" />
		<edge from-layer="1345" from-port="2" to-layer="1347" to-port="0" />
		<edge from-layer="1345" from-port="2" to-layer="1349" to-port="0" />
		<edge from-layer="1346" from-port="0" to-layer="1348" to-port="0" />
		<edge from-layer="1347" from-port="1" to-layer="1348" to-port="1" />
		<edge from-layer="1347" from-port="1" to-layer="1365" to-port="1" />
		<edge from-layer="1348" from-port="2" to-layer="1349" to-port="1" />
		<edge from-layer="1349" from-port="2" to-layer="1366" to-port="0" />
		<edge from-layer="1350" from-port="0" to-layer="1361" to-port="0" />
		<edge from-layer="1351" from-port="1" to-layer="1354" to-port="0" />
		<edge from-layer="1352" from-port="0" to-layer="1354" to-port="1" />
		<edge from-layer="1353" from-port="0" to-layer="1354" to-port="2" />
		<edge from-layer="1354" from-port="3" to-layer="1356" to-port="0" />
		<edge from-layer="1355" from-port="0" to-layer="1356" to-port="1" />
		<edge from-layer="1356" from-port="2" to-layer="1357" to-port="0" />
		<edge from-layer="1357" from-port="1" to-layer="1358" to-port="0" />
		<edge from-layer="1358" from-port="1" to-layer="1448" to-port="1" />
		<edge from-layer="1358" from-port="1" to-layer="1406" to-port="0" />
		<edge from-layer="1358" from-port="1" to-layer="1359" to-port="0" />
		<edge from-layer="1359" from-port="1" to-layer="1361" to-port="1" />
		<edge from-layer="1360" from-port="0" to-layer="1361" to-port="2" />
		<edge from-layer="1361" from-port="3" to-layer="1363" to-port="0" />
		<edge from-layer="1362" from-port="0" to-layer="1363" to-port="1" />
		<edge from-layer="1363" from-port="2" to-layer="1364" to-port="0" />
		<edge from-layer="1363" from-port="2" to-layer="1373" to-port="0" />
		<edge from-layer="1364" from-port="1" to-layer="1372" to-port="0" />
		<edge from-layer="1364" from-port="1" to-layer="1365" to-port="0" />
		<edge from-layer="1365" from-port="2" to-layer="1374" to-port="1" />
		<edge from-layer="1365" from-port="2" to-layer="1366" to-port="1" />
		<edge from-layer="1366" from-port="2" to-layer="1368" to-port="0" />
		<edge from-layer="1367" from-port="0" to-layer="1368" to-port="1" />
		<edge from-layer="1368" from-port="2" to-layer="1370" to-port="0" />
		<edge from-layer="1369" from-port="0" to-layer="1370" to-port="1" />
		<edge from-layer="1370" from-port="2" to-layer="1379" to-port="0" />
		<edge from-layer="1371" from-port="0" to-layer="1372" to-port="1" />
		<edge from-layer="1372" from-port="2" to-layer="1373" to-port="1" />
		<edge from-layer="1373" from-port="2" to-layer="1374" to-port="0" />
		<edge from-layer="1374" from-port="2" to-layer="1376" to-port="0" />
		<edge from-layer="1375" from-port="0" to-layer="1376" to-port="1" />
		<edge from-layer="1376" from-port="2" to-layer="1378" to-port="0" />
		<edge from-layer="1377" from-port="0" to-layer="1378" to-port="1" />
		<edge from-layer="1378" from-port="2" to-layer="1379" to-port="1" />
		<edge from-layer="1379" from-port="2" to-layer="1381" to-port="0" />
		<edge from-layer="1380" from-port="0" to-layer="1381" to-port="2" />
		<edge from-layer="1381" from-port="3" to-layer="1540" to-port="0" />
		<edge from-layer="1381" from-port="3" to-layer="1383" to-port="0" />
		<edge from-layer="1382" from-port="0" to-layer="1383" to-port="1" />
		<edge from-layer="1383" from-port="2" to-layer="1385" to-port="0" />
		<edge from-layer="1384" from-port="0" to-layer="1385" to-port="1" />
		<edge from-layer="1385" from-port="2" to-layer="1386" to-port="0" />
		<edge from-layer="1386" from-port="1" to-layer="1388" to-port="0" />
		<edge from-layer="1387" from-port="0" to-layer="1388" to-port="1" />
		<edge from-layer="1388" from-port="2" to-layer="1557" to-port="0" />
		<edge from-layer="1389" from-port="0" to-layer="1390" to-port="1" />
		<edge from-layer="1390" from-port="2" to-layer="1392" to-port="0" />
		<edge from-layer="1391" from-port="0" to-layer="1392" to-port="1" />
		<edge from-layer="1392" from-port="2" to-layer="1394" to-port="0" />
		<edge from-layer="1393" from-port="0" to-layer="1394" to-port="2" />
		<edge from-layer="1394" from-port="3" to-layer="1484" to-port="0" />
		<edge from-layer="1395" from-port="0" to-layer="1398" to-port="0" />
		<edge from-layer="1396" from-port="1" to-layer="1398" to-port="1" />
		<edge from-layer="1397" from-port="0" to-layer="1398" to-port="2" />
		<edge from-layer="1398" from-port="3" to-layer="1400" to-port="0" />
		<edge from-layer="1399" from-port="0" to-layer="1400" to-port="1" />
		<edge from-layer="1400" from-port="2" to-layer="1402" to-port="0" />
		<edge from-layer="1400" from-port="2" to-layer="1404" to-port="0" />
		<edge from-layer="1401" from-port="0" to-layer="1403" to-port="0" />
		<edge from-layer="1402" from-port="1" to-layer="1403" to-port="1" />
		<edge from-layer="1402" from-port="1" to-layer="1412" to-port="1" />
		<edge from-layer="1403" from-port="2" to-layer="1404" to-port="1" />
		<edge from-layer="1404" from-port="2" to-layer="1413" to-port="0" />
		<edge from-layer="1405" from-port="0" to-layer="1408" to-port="0" />
		<edge from-layer="1406" from-port="1" to-layer="1408" to-port="1" />
		<edge from-layer="1407" from-port="0" to-layer="1408" to-port="2" />
		<edge from-layer="1408" from-port="3" to-layer="1410" to-port="0" />
		<edge from-layer="1409" from-port="0" to-layer="1410" to-port="1" />
		<edge from-layer="1410" from-port="2" to-layer="1411" to-port="0" />
		<edge from-layer="1410" from-port="2" to-layer="1420" to-port="0" />
		<edge from-layer="1411" from-port="1" to-layer="1419" to-port="0" />
		<edge from-layer="1411" from-port="1" to-layer="1412" to-port="0" />
		<edge from-layer="1412" from-port="2" to-layer="1413" to-port="1" />
		<edge from-layer="1412" from-port="2" to-layer="1421" to-port="1" />
		<edge from-layer="1413" from-port="2" to-layer="1415" to-port="0" />
		<edge from-layer="1414" from-port="0" to-layer="1415" to-port="1" />
		<edge from-layer="1415" from-port="2" to-layer="1417" to-port="0" />
		<edge from-layer="1416" from-port="0" to-layer="1417" to-port="1" />
		<edge from-layer="1417" from-port="2" to-layer="1426" to-port="0" />
		<edge from-layer="1418" from-port="0" to-layer="1419" to-port="1" />
		<edge from-layer="1419" from-port="2" to-layer="1420" to-port="1" />
		<edge from-layer="1420" from-port="2" to-layer="1421" to-port="0" />
		<edge from-layer="1421" from-port="2" to-layer="1423" to-port="0" />
		<edge from-layer="1422" from-port="0" to-layer="1423" to-port="1" />
		<edge from-layer="1423" from-port="2" to-layer="1425" to-port="0" />
		<edge from-layer="1424" from-port="0" to-layer="1425" to-port="1" />
		<edge from-layer="1425" from-port="2" to-layer="1426" to-port="1" />
		<edge from-layer="1426" from-port="2" to-layer="1442" to-port="0" />
		<edge from-layer="1426" from-port="2" to-layer="1431" to-port="0" />
		<edge from-layer="1427" from-port="0" to-layer="1431" to-port="1" />
		<edge from-layer="1428" from-port="0" to-layer="1431" to-port="2" />
		<edge from-layer="1429" from-port="0" to-layer="1431" to-port="3" />
		<edge from-layer="1430" from-port="0" to-layer="1431" to-port="4" />
		<edge from-layer="1431" from-port="5" to-layer="1433" to-port="0" />
		<edge from-layer="1431" from-port="5" to-layer="1453" to-port="1" />
		<edge from-layer="1432" from-port="0" to-layer="1433" to-port="1" />
		<edge from-layer="1433" from-port="2" to-layer="1435" to-port="0" />
		<edge from-layer="1433" from-port="2" to-layer="1436" to-port="0" />
		<edge from-layer="1433" from-port="2" to-layer="1451" to-port="1" />
		<edge from-layer="1434" from-port="0" to-layer="1435" to-port="1" />
		<edge from-layer="1435" from-port="2" to-layer="1437" to-port="0" />
		<edge from-layer="1436" from-port="2" to-layer="1437" to-port="1" />
		<edge from-layer="1437" from-port="2" to-layer="1447" to-port="0" />
		<edge from-layer="1438" from-port="0" to-layer="1442" to-port="1" />
		<edge from-layer="1439" from-port="0" to-layer="1442" to-port="2" />
		<edge from-layer="1440" from-port="0" to-layer="1442" to-port="3" />
		<edge from-layer="1441" from-port="0" to-layer="1442" to-port="4" />
		<edge from-layer="1442" from-port="5" to-layer="1444" to-port="0" />
		<edge from-layer="1442" from-port="5" to-layer="1452" to-port="0" />
		<edge from-layer="1443" from-port="0" to-layer="1444" to-port="1" />
		<edge from-layer="1444" from-port="2" to-layer="1448" to-port="0" />
		<edge from-layer="1444" from-port="2" to-layer="1450" to-port="0" />
		<edge from-layer="1444" from-port="2" to-layer="1446" to-port="0" />
		<edge from-layer="1445" from-port="0" to-layer="1446" to-port="1" />
		<edge from-layer="1446" from-port="2" to-layer="1447" to-port="1" />
		<edge from-layer="1447" from-port="2" to-layer="1449" to-port="0" />
		<edge from-layer="1448" from-port="2" to-layer="1449" to-port="1" />
		<edge from-layer="1449" from-port="2" to-layer="1454" to-port="0" />
		<edge from-layer="1449" from-port="2" to-layer="1485" to-port="0" />
		<edge from-layer="1450" from-port="2" to-layer="1451" to-port="0" />
		<edge from-layer="1451" from-port="2" to-layer="1454" to-port="1" />
		<edge from-layer="1452" from-port="2" to-layer="1453" to-port="0" />
		<edge from-layer="1453" from-port="2" to-layer="1454" to-port="2" />
		<edge from-layer="1454" from-port="3" to-layer="1482" to-port="0" />
		<edge from-layer="1454" from-port="3" to-layer="1511" to-port="0" />
		<edge from-layer="1455" from-port="1" to-layer="1457" to-port="0" />
		<edge from-layer="1456" from-port="0" to-layer="1457" to-port="1" />
		<edge from-layer="1457" from-port="2" to-layer="1503" to-port="0" />
		<edge from-layer="1457" from-port="2" to-layer="1458" to-port="0" />
		<edge from-layer="1458" from-port="1" to-layer="1460" to-port="0" />
		<edge from-layer="1459" from-port="0" to-layer="1460" to-port="1" />
		<edge from-layer="1460" from-port="2" to-layer="1462" to-port="0" />
		<edge from-layer="1461" from-port="0" to-layer="1462" to-port="2" />
		<edge from-layer="1462" from-port="3" to-layer="1465" to-port="0" />
		<edge from-layer="1462" from-port="3" to-layer="1480" to-port="0" />
		<edge from-layer="1463" from-port="0" to-layer="1479" to-port="0" />
		<edge from-layer="1464" from-port="0" to-layer="1469" to-port="0" />
		<edge from-layer="1465" from-port="1" to-layer="1468" to-port="0" />
		<edge from-layer="1466" from-port="0" to-layer="1468" to-port="1" />
		<edge from-layer="1467" from-port="0" to-layer="1468" to-port="2" />
		<edge from-layer="1468" from-port="3" to-layer="1469" to-port="1" />
		<edge from-layer="1468" from-port="3" to-layer="1475" to-port="1" />
		<edge from-layer="1469" from-port="2" to-layer="1470" to-port="0" />
		<edge from-layer="1470" from-port="1" to-layer="1472" to-port="0" />
		<edge from-layer="1471" from-port="0" to-layer="1472" to-port="1" />
		<edge from-layer="1472" from-port="2" to-layer="1474" to-port="1" />
		<edge from-layer="1473" from-port="0" to-layer="1474" to-port="2" />
		<edge from-layer="1474" from-port="3" to-layer="1475" to-port="0" />
		<edge from-layer="1475" from-port="2" to-layer="1477" to-port="0" />
		<edge from-layer="1476" from-port="0" to-layer="1477" to-port="1" />
		<edge from-layer="1477" from-port="2" to-layer="1478" to-port="0" />
		<edge from-layer="1478" from-port="1" to-layer="1479" to-port="1" />
		<edge from-layer="1479" from-port="2" to-layer="1480" to-port="1" />
		<edge from-layer="1480" from-port="2" to-layer="1482" to-port="1" />
		<edge from-layer="1480" from-port="2" to-layer="1487" to-port="1" />
		<edge from-layer="1481" from-port="0" to-layer="1482" to-port="2" />
		<edge from-layer="1482" from-port="3" to-layer="1484" to-port="1" />
		<edge from-layer="1483" from-port="0" to-layer="1484" to-port="2" />
		<edge from-layer="1484" from-port="3" to-layer="1490" to-port="0" />
		<edge from-layer="1485" from-port="1" to-layer="1487" to-port="0" />
		<edge from-layer="1485" from-port="1" to-layer="1517" to-port="0" />
		<edge from-layer="1486" from-port="0" to-layer="1487" to-port="2" />
		<edge from-layer="1487" from-port="3" to-layer="1489" to-port="0" />
		<edge from-layer="1488" from-port="0" to-layer="1489" to-port="1" />
		<edge from-layer="1489" from-port="2" to-layer="1490" to-port="1" />
		<edge from-layer="1490" from-port="2" to-layer="1492" to-port="0" />
		<edge from-layer="1491" from-port="0" to-layer="1492" to-port="1" />
		<edge from-layer="1492" from-port="2" to-layer="1494" to-port="0" />
		<edge from-layer="1493" from-port="0" to-layer="1494" to-port="1" />
		<edge from-layer="1494" from-port="2" to-layer="1496" to-port="0" />
		<edge from-layer="1495" from-port="0" to-layer="1496" to-port="1" />
		<edge from-layer="1496" from-port="2" to-layer="1498" to-port="0" />
		<edge from-layer="1497" from-port="0" to-layer="1498" to-port="1" />
		<edge from-layer="1498" from-port="2" to-layer="1499" to-port="0" />
		<edge from-layer="1498" from-port="2" to-layer="1500" to-port="0" />
		<edge from-layer="1499" from-port="1" to-layer="1500" to-port="1" />
		<edge from-layer="1500" from-port="2" to-layer="1515" to-port="0" />
		<edge from-layer="1501" from-port="0" to-layer="1509" to-port="0" />
		<edge from-layer="1502" from-port="0" to-layer="1508" to-port="0" />
		<edge from-layer="1503" from-port="1" to-layer="1505" to-port="0" />
		<edge from-layer="1504" from-port="0" to-layer="1505" to-port="1" />
		<edge from-layer="1505" from-port="2" to-layer="1507" to-port="0" />
		<edge from-layer="1506" from-port="0" to-layer="1507" to-port="1" />
		<edge from-layer="1507" from-port="2" to-layer="1508" to-port="1" />
		<edge from-layer="1508" from-port="2" to-layer="1509" to-port="1" />
		<edge from-layer="1509" from-port="2" to-layer="1513" to-port="0" />
		<edge from-layer="1510" from-port="0" to-layer="1511" to-port="2" />
		<edge from-layer="1511" from-port="3" to-layer="1513" to-port="1" />
		<edge from-layer="1512" from-port="0" to-layer="1513" to-port="2" />
		<edge from-layer="1513" from-port="3" to-layer="1515" to-port="1" />
		<edge from-layer="1514" from-port="0" to-layer="1515" to-port="2" />
		<edge from-layer="1515" from-port="3" to-layer="1520" to-port="0" />
		<edge from-layer="1516" from-port="0" to-layer="1517" to-port="2" />
		<edge from-layer="1517" from-port="3" to-layer="1519" to-port="0" />
		<edge from-layer="1518" from-port="0" to-layer="1519" to-port="1" />
		<edge from-layer="1519" from-port="2" to-layer="1520" to-port="1" />
		<edge from-layer="1520" from-port="2" to-layer="1522" to-port="0" />
		<edge from-layer="1521" from-port="0" to-layer="1522" to-port="1" />
		<edge from-layer="1522" from-port="2" to-layer="1524" to-port="0" />
		<edge from-layer="1523" from-port="0" to-layer="1524" to-port="1" />
		<edge from-layer="1524" from-port="2" to-layer="1526" to-port="0" />
		<edge from-layer="1525" from-port="0" to-layer="1526" to-port="1" />
		<edge from-layer="1526" from-port="2" to-layer="1528" to-port="0" />
		<edge from-layer="1527" from-port="0" to-layer="1528" to-port="1" />
		<edge from-layer="1528" from-port="2" to-layer="1529" to-port="0" />
		<edge from-layer="1528" from-port="2" to-layer="1530" to-port="0" />
		<edge from-layer="1529" from-port="1" to-layer="1530" to-port="1" />
		<edge from-layer="1530" from-port="2" to-layer="1532" to-port="0" />
		<edge from-layer="1531" from-port="0" to-layer="1532" to-port="1" />
		<edge from-layer="1532" from-port="2" to-layer="1534" to-port="0" />
		<edge from-layer="1533" from-port="0" to-layer="1534" to-port="1" />
		<edge from-layer="1534" from-port="2" to-layer="1536" to-port="0" />
		<edge from-layer="1535" from-port="0" to-layer="1536" to-port="1" />
		<edge from-layer="1536" from-port="2" to-layer="1538" to-port="0" />
		<edge from-layer="1537" from-port="0" to-layer="1538" to-port="1" />
		<edge from-layer="1538" from-port="2" to-layer="1549" to-port="0" />
		<edge from-layer="1539" from-port="0" to-layer="1548" to-port="0" />
		<edge from-layer="1540" from-port="1" to-layer="1543" to-port="0" />
		<edge from-layer="1541" from-port="0" to-layer="1543" to-port="1" />
		<edge from-layer="1542" from-port="0" to-layer="1543" to-port="2" />
		<edge from-layer="1543" from-port="3" to-layer="1545" to-port="0" />
		<edge from-layer="1544" from-port="0" to-layer="1545" to-port="1" />
		<edge from-layer="1545" from-port="2" to-layer="1548" to-port="1" />
		<edge from-layer="1546" from-port="0" to-layer="1548" to-port="2" />
		<edge from-layer="1547" from-port="0" to-layer="1548" to-port="3" />
		<edge from-layer="1548" from-port="4" to-layer="1549" to-port="1" />
		<edge from-layer="1549" from-port="2" to-layer="1550" to-port="0" />
		<edge from-layer="1550" from-port="1" to-layer="1552" to-port="0" />
		<edge from-layer="1551" from-port="0" to-layer="1552" to-port="1" />
		<edge from-layer="1552" from-port="2" to-layer="1554" to-port="0" />
		<edge from-layer="1553" from-port="0" to-layer="1787" to-port="1" />
		<edge from-layer="1553" from-port="0" to-layer="1554" to-port="1" />
		<edge from-layer="1553" from-port="0" to-layer="2020" to-port="1" />
		<edge from-layer="1554" from-port="2" to-layer="1556" to-port="0" />
		<edge from-layer="1555" from-port="0" to-layer="1556" to-port="1" />
		<edge from-layer="1556" from-port="2" to-layer="1557" to-port="1" />
		<edge from-layer="1557" from-port="2" to-layer="1559" to-port="0" />
		<edge from-layer="1558" from-port="0" to-layer="1559" to-port="1" />
		<edge from-layer="1559" from-port="2" to-layer="1565" to-port="0" />
		<edge from-layer="1560" from-port="0" to-layer="1565" to-port="1" />
		<edge from-layer="1561" from-port="0" to-layer="1562" to-port="1" />
		<edge from-layer="1562" from-port="2" to-layer="1565" to-port="2" />
		<edge from-layer="1563" from-port="0" to-layer="1565" to-port="3" />
		<edge from-layer="1564" from-port="0" to-layer="1565" to-port="4" />
		<edge from-layer="1565" from-port="5" to-layer="2032" to-port="0" />
		<edge from-layer="1566" from-port="0" to-layer="1577" to-port="0" />
		<edge from-layer="1567" from-port="1" to-layer="1570" to-port="0" />
		<edge from-layer="1568" from-port="0" to-layer="1570" to-port="1" />
		<edge from-layer="1569" from-port="0" to-layer="1570" to-port="2" />
		<edge from-layer="1570" from-port="3" to-layer="1572" to-port="0" />
		<edge from-layer="1571" from-port="0" to-layer="1572" to-port="1" />
		<edge from-layer="1572" from-port="2" to-layer="1573" to-port="0" />
		<edge from-layer="1573" from-port="1" to-layer="1574" to-port="0" />
		<edge from-layer="1574" from-port="1" to-layer="1575" to-port="0" />
		<edge from-layer="1574" from-port="1" to-layer="1630" to-port="0" />
		<edge from-layer="1574" from-port="1" to-layer="1670" to-port="1" />
		<edge from-layer="1574" from-port="1" to-layer="1684" to-port="1" />
		<edge from-layer="1574" from-port="1" to-layer="1686" to-port="1" />
		<edge from-layer="1575" from-port="1" to-layer="1577" to-port="1" />
		<edge from-layer="1576" from-port="0" to-layer="1577" to-port="2" />
		<edge from-layer="1577" from-port="3" to-layer="1579" to-port="0" />
		<edge from-layer="1578" from-port="0" to-layer="1579" to-port="1" />
		<edge from-layer="1579" from-port="2" to-layer="1581" to-port="0" />
		<edge from-layer="1579" from-port="2" to-layer="1583" to-port="0" />
		<edge from-layer="1580" from-port="0" to-layer="1582" to-port="0" />
		<edge from-layer="1581" from-port="1" to-layer="1582" to-port="1" />
		<edge from-layer="1581" from-port="1" to-layer="1599" to-port="1" />
		<edge from-layer="1582" from-port="2" to-layer="1583" to-port="1" />
		<edge from-layer="1583" from-port="2" to-layer="1600" to-port="0" />
		<edge from-layer="1584" from-port="0" to-layer="1595" to-port="0" />
		<edge from-layer="1585" from-port="1" to-layer="1588" to-port="0" />
		<edge from-layer="1586" from-port="0" to-layer="1588" to-port="1" />
		<edge from-layer="1587" from-port="0" to-layer="1588" to-port="2" />
		<edge from-layer="1588" from-port="3" to-layer="1590" to-port="0" />
		<edge from-layer="1589" from-port="0" to-layer="1590" to-port="1" />
		<edge from-layer="1590" from-port="2" to-layer="1591" to-port="0" />
		<edge from-layer="1591" from-port="1" to-layer="1592" to-port="0" />
		<edge from-layer="1592" from-port="1" to-layer="1593" to-port="0" />
		<edge from-layer="1592" from-port="1" to-layer="1682" to-port="1" />
		<edge from-layer="1592" from-port="1" to-layer="1640" to-port="0" />
		<edge from-layer="1593" from-port="1" to-layer="1595" to-port="1" />
		<edge from-layer="1594" from-port="0" to-layer="1595" to-port="2" />
		<edge from-layer="1595" from-port="3" to-layer="1597" to-port="0" />
		<edge from-layer="1596" from-port="0" to-layer="1597" to-port="1" />
		<edge from-layer="1597" from-port="2" to-layer="1598" to-port="0" />
		<edge from-layer="1597" from-port="2" to-layer="1607" to-port="0" />
		<edge from-layer="1598" from-port="1" to-layer="1599" to-port="0" />
		<edge from-layer="1598" from-port="1" to-layer="1606" to-port="0" />
		<edge from-layer="1599" from-port="2" to-layer="1600" to-port="1" />
		<edge from-layer="1599" from-port="2" to-layer="1608" to-port="1" />
		<edge from-layer="1600" from-port="2" to-layer="1602" to-port="0" />
		<edge from-layer="1601" from-port="0" to-layer="1602" to-port="1" />
		<edge from-layer="1602" from-port="2" to-layer="1604" to-port="0" />
		<edge from-layer="1603" from-port="0" to-layer="1604" to-port="1" />
		<edge from-layer="1604" from-port="2" to-layer="1613" to-port="0" />
		<edge from-layer="1605" from-port="0" to-layer="1606" to-port="1" />
		<edge from-layer="1606" from-port="2" to-layer="1607" to-port="1" />
		<edge from-layer="1607" from-port="2" to-layer="1608" to-port="0" />
		<edge from-layer="1608" from-port="2" to-layer="1610" to-port="0" />
		<edge from-layer="1609" from-port="0" to-layer="1610" to-port="1" />
		<edge from-layer="1610" from-port="2" to-layer="1612" to-port="0" />
		<edge from-layer="1611" from-port="0" to-layer="1612" to-port="1" />
		<edge from-layer="1612" from-port="2" to-layer="1613" to-port="1" />
		<edge from-layer="1613" from-port="2" to-layer="1615" to-port="0" />
		<edge from-layer="1614" from-port="0" to-layer="1615" to-port="2" />
		<edge from-layer="1615" from-port="3" to-layer="1617" to-port="0" />
		<edge from-layer="1615" from-port="3" to-layer="1774" to-port="0" />
		<edge from-layer="1616" from-port="0" to-layer="1617" to-port="1" />
		<edge from-layer="1617" from-port="2" to-layer="1619" to-port="0" />
		<edge from-layer="1618" from-port="0" to-layer="1619" to-port="1" />
		<edge from-layer="1619" from-port="2" to-layer="1620" to-port="0" />
		<edge from-layer="1620" from-port="1" to-layer="1622" to-port="0" />
		<edge from-layer="1621" from-port="0" to-layer="1622" to-port="1" />
		<edge from-layer="1622" from-port="2" to-layer="1790" to-port="0" />
		<edge from-layer="1623" from-port="0" to-layer="1624" to-port="1" />
		<edge from-layer="1624" from-port="2" to-layer="1626" to-port="0" />
		<edge from-layer="1625" from-port="0" to-layer="1626" to-port="1" />
		<edge from-layer="1626" from-port="2" to-layer="1628" to-port="0" />
		<edge from-layer="1627" from-port="0" to-layer="1628" to-port="2" />
		<edge from-layer="1628" from-port="3" to-layer="1718" to-port="0" />
		<edge from-layer="1629" from-port="0" to-layer="1632" to-port="0" />
		<edge from-layer="1630" from-port="1" to-layer="1632" to-port="1" />
		<edge from-layer="1631" from-port="0" to-layer="1632" to-port="2" />
		<edge from-layer="1632" from-port="3" to-layer="1634" to-port="0" />
		<edge from-layer="1633" from-port="0" to-layer="1634" to-port="1" />
		<edge from-layer="1634" from-port="2" to-layer="1638" to-port="0" />
		<edge from-layer="1634" from-port="2" to-layer="1636" to-port="0" />
		<edge from-layer="1635" from-port="0" to-layer="1637" to-port="0" />
		<edge from-layer="1636" from-port="1" to-layer="1646" to-port="1" />
		<edge from-layer="1636" from-port="1" to-layer="1637" to-port="1" />
		<edge from-layer="1637" from-port="2" to-layer="1638" to-port="1" />
		<edge from-layer="1638" from-port="2" to-layer="1647" to-port="0" />
		<edge from-layer="1639" from-port="0" to-layer="1642" to-port="0" />
		<edge from-layer="1640" from-port="1" to-layer="1642" to-port="1" />
		<edge from-layer="1641" from-port="0" to-layer="1642" to-port="2" />
		<edge from-layer="1642" from-port="3" to-layer="1644" to-port="0" />
		<edge from-layer="1643" from-port="0" to-layer="1644" to-port="1" />
		<edge from-layer="1644" from-port="2" to-layer="1654" to-port="0" />
		<edge from-layer="1644" from-port="2" to-layer="1645" to-port="0" />
		<edge from-layer="1645" from-port="1" to-layer="1653" to-port="0" />
		<edge from-layer="1645" from-port="1" to-layer="1646" to-port="0" />
		<edge from-layer="1646" from-port="2" to-layer="1655" to-port="1" />
		<edge from-layer="1646" from-port="2" to-layer="1647" to-port="1" />
		<edge from-layer="1647" from-port="2" to-layer="1649" to-port="0" />
		<edge from-layer="1648" from-port="0" to-layer="1649" to-port="1" />
		<edge from-layer="1649" from-port="2" to-layer="1651" to-port="0" />
		<edge from-layer="1650" from-port="0" to-layer="1651" to-port="1" />
		<edge from-layer="1651" from-port="2" to-layer="1660" to-port="0" />
		<edge from-layer="1652" from-port="0" to-layer="1653" to-port="1" />
		<edge from-layer="1653" from-port="2" to-layer="1654" to-port="1" />
		<edge from-layer="1654" from-port="2" to-layer="1655" to-port="0" />
		<edge from-layer="1655" from-port="2" to-layer="1657" to-port="0" />
		<edge from-layer="1656" from-port="0" to-layer="1657" to-port="1" />
		<edge from-layer="1657" from-port="2" to-layer="1659" to-port="0" />
		<edge from-layer="1658" from-port="0" to-layer="1659" to-port="1" />
		<edge from-layer="1659" from-port="2" to-layer="1660" to-port="1" />
		<edge from-layer="1660" from-port="2" to-layer="1676" to-port="0" />
		<edge from-layer="1660" from-port="2" to-layer="1665" to-port="0" />
		<edge from-layer="1661" from-port="0" to-layer="1665" to-port="1" />
		<edge from-layer="1662" from-port="0" to-layer="1665" to-port="2" />
		<edge from-layer="1663" from-port="0" to-layer="1665" to-port="3" />
		<edge from-layer="1664" from-port="0" to-layer="1665" to-port="4" />
		<edge from-layer="1665" from-port="5" to-layer="1687" to-port="1" />
		<edge from-layer="1665" from-port="5" to-layer="1667" to-port="0" />
		<edge from-layer="1666" from-port="0" to-layer="1667" to-port="1" />
		<edge from-layer="1667" from-port="2" to-layer="1670" to-port="0" />
		<edge from-layer="1667" from-port="2" to-layer="1669" to-port="0" />
		<edge from-layer="1667" from-port="2" to-layer="1685" to-port="1" />
		<edge from-layer="1668" from-port="0" to-layer="1669" to-port="1" />
		<edge from-layer="1669" from-port="2" to-layer="1671" to-port="0" />
		<edge from-layer="1670" from-port="2" to-layer="1671" to-port="1" />
		<edge from-layer="1671" from-port="2" to-layer="1681" to-port="0" />
		<edge from-layer="1672" from-port="0" to-layer="1676" to-port="1" />
		<edge from-layer="1673" from-port="0" to-layer="1676" to-port="2" />
		<edge from-layer="1674" from-port="0" to-layer="1676" to-port="3" />
		<edge from-layer="1675" from-port="0" to-layer="1676" to-port="4" />
		<edge from-layer="1676" from-port="5" to-layer="1686" to-port="0" />
		<edge from-layer="1676" from-port="5" to-layer="1678" to-port="0" />
		<edge from-layer="1677" from-port="0" to-layer="1678" to-port="1" />
		<edge from-layer="1678" from-port="2" to-layer="1682" to-port="0" />
		<edge from-layer="1678" from-port="2" to-layer="1684" to-port="0" />
		<edge from-layer="1678" from-port="2" to-layer="1680" to-port="0" />
		<edge from-layer="1679" from-port="0" to-layer="1680" to-port="1" />
		<edge from-layer="1680" from-port="2" to-layer="1681" to-port="1" />
		<edge from-layer="1681" from-port="2" to-layer="1683" to-port="0" />
		<edge from-layer="1682" from-port="2" to-layer="1683" to-port="1" />
		<edge from-layer="1683" from-port="2" to-layer="1719" to-port="0" />
		<edge from-layer="1683" from-port="2" to-layer="1688" to-port="0" />
		<edge from-layer="1684" from-port="2" to-layer="1685" to-port="0" />
		<edge from-layer="1685" from-port="2" to-layer="1688" to-port="1" />
		<edge from-layer="1686" from-port="2" to-layer="1687" to-port="0" />
		<edge from-layer="1687" from-port="2" to-layer="1688" to-port="2" />
		<edge from-layer="1688" from-port="3" to-layer="1745" to-port="0" />
		<edge from-layer="1688" from-port="3" to-layer="1716" to-port="0" />
		<edge from-layer="1689" from-port="1" to-layer="1691" to-port="0" />
		<edge from-layer="1690" from-port="0" to-layer="1691" to-port="1" />
		<edge from-layer="1691" from-port="2" to-layer="1692" to-port="0" />
		<edge from-layer="1691" from-port="2" to-layer="1737" to-port="0" />
		<edge from-layer="1692" from-port="1" to-layer="1694" to-port="0" />
		<edge from-layer="1693" from-port="0" to-layer="1694" to-port="1" />
		<edge from-layer="1694" from-port="2" to-layer="1696" to-port="0" />
		<edge from-layer="1695" from-port="0" to-layer="1696" to-port="2" />
		<edge from-layer="1696" from-port="3" to-layer="1714" to-port="0" />
		<edge from-layer="1696" from-port="3" to-layer="1699" to-port="0" />
		<edge from-layer="1697" from-port="0" to-layer="1713" to-port="0" />
		<edge from-layer="1698" from-port="0" to-layer="1703" to-port="0" />
		<edge from-layer="1699" from-port="1" to-layer="1702" to-port="0" />
		<edge from-layer="1700" from-port="0" to-layer="1702" to-port="1" />
		<edge from-layer="1701" from-port="0" to-layer="1702" to-port="2" />
		<edge from-layer="1702" from-port="3" to-layer="1703" to-port="1" />
		<edge from-layer="1702" from-port="3" to-layer="1709" to-port="1" />
		<edge from-layer="1703" from-port="2" to-layer="1704" to-port="0" />
		<edge from-layer="1704" from-port="1" to-layer="1706" to-port="0" />
		<edge from-layer="1705" from-port="0" to-layer="1706" to-port="1" />
		<edge from-layer="1706" from-port="2" to-layer="1708" to-port="1" />
		<edge from-layer="1707" from-port="0" to-layer="1708" to-port="2" />
		<edge from-layer="1708" from-port="3" to-layer="1709" to-port="0" />
		<edge from-layer="1709" from-port="2" to-layer="1711" to-port="0" />
		<edge from-layer="1710" from-port="0" to-layer="1711" to-port="1" />
		<edge from-layer="1711" from-port="2" to-layer="1712" to-port="0" />
		<edge from-layer="1712" from-port="1" to-layer="1713" to-port="1" />
		<edge from-layer="1713" from-port="2" to-layer="1714" to-port="1" />
		<edge from-layer="1714" from-port="2" to-layer="1721" to-port="1" />
		<edge from-layer="1714" from-port="2" to-layer="1716" to-port="1" />
		<edge from-layer="1715" from-port="0" to-layer="1716" to-port="2" />
		<edge from-layer="1716" from-port="3" to-layer="1718" to-port="1" />
		<edge from-layer="1717" from-port="0" to-layer="1718" to-port="2" />
		<edge from-layer="1718" from-port="3" to-layer="1724" to-port="0" />
		<edge from-layer="1719" from-port="1" to-layer="1751" to-port="0" />
		<edge from-layer="1719" from-port="1" to-layer="1721" to-port="0" />
		<edge from-layer="1720" from-port="0" to-layer="1721" to-port="2" />
		<edge from-layer="1721" from-port="3" to-layer="1723" to-port="0" />
		<edge from-layer="1722" from-port="0" to-layer="1723" to-port="1" />
		<edge from-layer="1723" from-port="2" to-layer="1724" to-port="1" />
		<edge from-layer="1724" from-port="2" to-layer="1726" to-port="0" />
		<edge from-layer="1725" from-port="0" to-layer="1726" to-port="1" />
		<edge from-layer="1726" from-port="2" to-layer="1728" to-port="0" />
		<edge from-layer="1727" from-port="0" to-layer="1728" to-port="1" />
		<edge from-layer="1728" from-port="2" to-layer="1730" to-port="0" />
		<edge from-layer="1729" from-port="0" to-layer="1730" to-port="1" />
		<edge from-layer="1730" from-port="2" to-layer="1732" to-port="0" />
		<edge from-layer="1731" from-port="0" to-layer="1732" to-port="1" />
		<edge from-layer="1732" from-port="2" to-layer="1734" to-port="0" />
		<edge from-layer="1732" from-port="2" to-layer="1733" to-port="0" />
		<edge from-layer="1733" from-port="1" to-layer="1734" to-port="1" />
		<edge from-layer="1734" from-port="2" to-layer="1749" to-port="0" />
		<edge from-layer="1735" from-port="0" to-layer="1743" to-port="0" />
		<edge from-layer="1736" from-port="0" to-layer="1742" to-port="0" />
		<edge from-layer="1737" from-port="1" to-layer="1739" to-port="0" />
		<edge from-layer="1738" from-port="0" to-layer="1739" to-port="1" />
		<edge from-layer="1739" from-port="2" to-layer="1741" to-port="0" />
		<edge from-layer="1740" from-port="0" to-layer="1741" to-port="1" />
		<edge from-layer="1741" from-port="2" to-layer="1742" to-port="1" />
		<edge from-layer="1742" from-port="2" to-layer="1743" to-port="1" />
		<edge from-layer="1743" from-port="2" to-layer="1747" to-port="0" />
		<edge from-layer="1744" from-port="0" to-layer="1745" to-port="2" />
		<edge from-layer="1745" from-port="3" to-layer="1747" to-port="1" />
		<edge from-layer="1746" from-port="0" to-layer="1747" to-port="2" />
		<edge from-layer="1747" from-port="3" to-layer="1749" to-port="1" />
		<edge from-layer="1748" from-port="0" to-layer="1749" to-port="2" />
		<edge from-layer="1749" from-port="3" to-layer="1754" to-port="0" />
		<edge from-layer="1750" from-port="0" to-layer="1751" to-port="2" />
		<edge from-layer="1751" from-port="3" to-layer="1753" to-port="0" />
		<edge from-layer="1752" from-port="0" to-layer="1753" to-port="1" />
		<edge from-layer="1753" from-port="2" to-layer="1754" to-port="1" />
		<edge from-layer="1754" from-port="2" to-layer="1756" to-port="0" />
		<edge from-layer="1755" from-port="0" to-layer="1756" to-port="1" />
		<edge from-layer="1756" from-port="2" to-layer="1758" to-port="0" />
		<edge from-layer="1757" from-port="0" to-layer="1758" to-port="1" />
		<edge from-layer="1758" from-port="2" to-layer="1760" to-port="0" />
		<edge from-layer="1759" from-port="0" to-layer="1760" to-port="1" />
		<edge from-layer="1760" from-port="2" to-layer="1762" to-port="0" />
		<edge from-layer="1761" from-port="0" to-layer="1762" to-port="1" />
		<edge from-layer="1762" from-port="2" to-layer="1764" to-port="0" />
		<edge from-layer="1762" from-port="2" to-layer="1763" to-port="0" />
		<edge from-layer="1763" from-port="1" to-layer="1764" to-port="1" />
		<edge from-layer="1764" from-port="2" to-layer="1766" to-port="0" />
		<edge from-layer="1765" from-port="0" to-layer="1766" to-port="1" />
		<edge from-layer="1766" from-port="2" to-layer="1768" to-port="0" />
		<edge from-layer="1767" from-port="0" to-layer="1768" to-port="1" />
		<edge from-layer="1768" from-port="2" to-layer="1770" to-port="0" />
		<edge from-layer="1769" from-port="0" to-layer="1770" to-port="1" />
		<edge from-layer="1770" from-port="2" to-layer="1772" to-port="0" />
		<edge from-layer="1771" from-port="0" to-layer="1772" to-port="1" />
		<edge from-layer="1772" from-port="2" to-layer="1783" to-port="0" />
		<edge from-layer="1773" from-port="0" to-layer="1782" to-port="0" />
		<edge from-layer="1774" from-port="1" to-layer="1777" to-port="0" />
		<edge from-layer="1775" from-port="0" to-layer="1777" to-port="1" />
		<edge from-layer="1776" from-port="0" to-layer="1777" to-port="2" />
		<edge from-layer="1777" from-port="3" to-layer="1779" to-port="0" />
		<edge from-layer="1778" from-port="0" to-layer="1779" to-port="1" />
		<edge from-layer="1779" from-port="2" to-layer="1782" to-port="1" />
		<edge from-layer="1780" from-port="0" to-layer="1782" to-port="2" />
		<edge from-layer="1781" from-port="0" to-layer="1782" to-port="3" />
		<edge from-layer="1782" from-port="4" to-layer="1783" to-port="1" />
		<edge from-layer="1783" from-port="2" to-layer="1784" to-port="0" />
		<edge from-layer="1784" from-port="1" to-layer="1786" to-port="0" />
		<edge from-layer="1785" from-port="0" to-layer="1786" to-port="1" />
		<edge from-layer="1786" from-port="2" to-layer="1787" to-port="0" />
		<edge from-layer="1787" from-port="2" to-layer="1789" to-port="0" />
		<edge from-layer="1788" from-port="0" to-layer="1789" to-port="1" />
		<edge from-layer="1789" from-port="2" to-layer="1790" to-port="1" />
		<edge from-layer="1790" from-port="2" to-layer="1792" to-port="0" />
		<edge from-layer="1791" from-port="0" to-layer="1792" to-port="1" />
		<edge from-layer="1792" from-port="2" to-layer="1798" to-port="0" />
		<edge from-layer="1793" from-port="0" to-layer="1798" to-port="1" />
		<edge from-layer="1794" from-port="0" to-layer="1795" to-port="1" />
		<edge from-layer="1795" from-port="2" to-layer="1798" to-port="2" />
		<edge from-layer="1796" from-port="0" to-layer="1798" to-port="3" />
		<edge from-layer="1797" from-port="0" to-layer="1798" to-port="4" />
		<edge from-layer="1798" from-port="5" to-layer="2032" to-port="1" />
		<edge from-layer="1799" from-port="0" to-layer="1810" to-port="0" />
		<edge from-layer="1800" from-port="1" to-layer="1803" to-port="0" />
		<edge from-layer="1801" from-port="0" to-layer="1803" to-port="1" />
		<edge from-layer="1802" from-port="0" to-layer="1803" to-port="2" />
		<edge from-layer="1803" from-port="3" to-layer="1805" to-port="0" />
		<edge from-layer="1804" from-port="0" to-layer="1805" to-port="1" />
		<edge from-layer="1805" from-port="2" to-layer="1806" to-port="0" />
		<edge from-layer="1806" from-port="1" to-layer="1807" to-port="0" />
		<edge from-layer="1807" from-port="1" to-layer="1808" to-port="0" />
		<edge from-layer="1807" from-port="1" to-layer="1919" to-port="1" />
		<edge from-layer="1807" from-port="1" to-layer="1917" to-port="1" />
		<edge from-layer="1807" from-port="1" to-layer="1903" to-port="1" />
		<edge from-layer="1807" from-port="1" to-layer="1863" to-port="0" />
		<edge from-layer="1808" from-port="1" to-layer="1810" to-port="1" />
		<edge from-layer="1809" from-port="0" to-layer="1810" to-port="2" />
		<edge from-layer="1810" from-port="3" to-layer="1812" to-port="0" />
		<edge from-layer="1811" from-port="0" to-layer="1812" to-port="1" />
		<edge from-layer="1812" from-port="2" to-layer="1816" to-port="0" />
		<edge from-layer="1812" from-port="2" to-layer="1814" to-port="0" />
		<edge from-layer="1813" from-port="0" to-layer="1815" to-port="0" />
		<edge from-layer="1814" from-port="1" to-layer="1832" to-port="1" />
		<edge from-layer="1814" from-port="1" to-layer="1815" to-port="1" />
		<edge from-layer="1815" from-port="2" to-layer="1816" to-port="1" />
		<edge from-layer="1816" from-port="2" to-layer="1833" to-port="0" />
		<edge from-layer="1817" from-port="0" to-layer="1828" to-port="0" />
		<edge from-layer="1818" from-port="1" to-layer="1821" to-port="0" />
		<edge from-layer="1819" from-port="0" to-layer="1821" to-port="1" />
		<edge from-layer="1820" from-port="0" to-layer="1821" to-port="2" />
		<edge from-layer="1821" from-port="3" to-layer="1823" to-port="0" />
		<edge from-layer="1822" from-port="0" to-layer="1823" to-port="1" />
		<edge from-layer="1823" from-port="2" to-layer="1824" to-port="0" />
		<edge from-layer="1824" from-port="1" to-layer="1825" to-port="0" />
		<edge from-layer="1825" from-port="1" to-layer="1873" to-port="0" />
		<edge from-layer="1825" from-port="1" to-layer="1826" to-port="0" />
		<edge from-layer="1825" from-port="1" to-layer="1915" to-port="1" />
		<edge from-layer="1826" from-port="1" to-layer="1828" to-port="1" />
		<edge from-layer="1827" from-port="0" to-layer="1828" to-port="2" />
		<edge from-layer="1828" from-port="3" to-layer="1830" to-port="0" />
		<edge from-layer="1829" from-port="0" to-layer="1830" to-port="1" />
		<edge from-layer="1830" from-port="2" to-layer="1831" to-port="0" />
		<edge from-layer="1830" from-port="2" to-layer="1840" to-port="0" />
		<edge from-layer="1831" from-port="1" to-layer="1832" to-port="0" />
		<edge from-layer="1831" from-port="1" to-layer="1839" to-port="0" />
		<edge from-layer="1832" from-port="2" to-layer="1841" to-port="1" />
		<edge from-layer="1832" from-port="2" to-layer="1833" to-port="1" />
		<edge from-layer="1833" from-port="2" to-layer="1835" to-port="0" />
		<edge from-layer="1834" from-port="0" to-layer="1835" to-port="1" />
		<edge from-layer="1835" from-port="2" to-layer="1837" to-port="0" />
		<edge from-layer="1836" from-port="0" to-layer="1837" to-port="1" />
		<edge from-layer="1837" from-port="2" to-layer="1846" to-port="0" />
		<edge from-layer="1838" from-port="0" to-layer="1839" to-port="1" />
		<edge from-layer="1839" from-port="2" to-layer="1840" to-port="1" />
		<edge from-layer="1840" from-port="2" to-layer="1841" to-port="0" />
		<edge from-layer="1841" from-port="2" to-layer="1843" to-port="0" />
		<edge from-layer="1842" from-port="0" to-layer="1843" to-port="1" />
		<edge from-layer="1843" from-port="2" to-layer="1845" to-port="0" />
		<edge from-layer="1844" from-port="0" to-layer="1845" to-port="1" />
		<edge from-layer="1845" from-port="2" to-layer="1846" to-port="1" />
		<edge from-layer="1846" from-port="2" to-layer="1848" to-port="0" />
		<edge from-layer="1847" from-port="0" to-layer="1848" to-port="2" />
		<edge from-layer="1848" from-port="3" to-layer="2007" to-port="0" />
		<edge from-layer="1848" from-port="3" to-layer="1850" to-port="0" />
		<edge from-layer="1849" from-port="0" to-layer="1850" to-port="1" />
		<edge from-layer="1850" from-port="2" to-layer="1852" to-port="0" />
		<edge from-layer="1851" from-port="0" to-layer="1852" to-port="1" />
		<edge from-layer="1852" from-port="2" to-layer="1853" to-port="0" />
		<edge from-layer="1853" from-port="1" to-layer="1855" to-port="0" />
		<edge from-layer="1854" from-port="0" to-layer="1855" to-port="1" />
		<edge from-layer="1855" from-port="2" to-layer="2023" to-port="0" />
		<edge from-layer="1856" from-port="0" to-layer="1857" to-port="1" />
		<edge from-layer="1857" from-port="2" to-layer="1859" to-port="0" />
		<edge from-layer="1858" from-port="0" to-layer="1859" to-port="1" />
		<edge from-layer="1859" from-port="2" to-layer="1861" to-port="0" />
		<edge from-layer="1860" from-port="0" to-layer="1861" to-port="2" />
		<edge from-layer="1861" from-port="3" to-layer="1951" to-port="0" />
		<edge from-layer="1862" from-port="0" to-layer="1865" to-port="0" />
		<edge from-layer="1863" from-port="1" to-layer="1865" to-port="1" />
		<edge from-layer="1864" from-port="0" to-layer="1865" to-port="2" />
		<edge from-layer="1865" from-port="3" to-layer="1867" to-port="0" />
		<edge from-layer="1866" from-port="0" to-layer="1867" to-port="1" />
		<edge from-layer="1867" from-port="2" to-layer="1871" to-port="0" />
		<edge from-layer="1867" from-port="2" to-layer="1869" to-port="0" />
		<edge from-layer="1868" from-port="0" to-layer="1870" to-port="0" />
		<edge from-layer="1869" from-port="1" to-layer="1870" to-port="1" />
		<edge from-layer="1869" from-port="1" to-layer="1879" to-port="1" />
		<edge from-layer="1870" from-port="2" to-layer="1871" to-port="1" />
		<edge from-layer="1871" from-port="2" to-layer="1880" to-port="0" />
		<edge from-layer="1872" from-port="0" to-layer="1875" to-port="0" />
		<edge from-layer="1873" from-port="1" to-layer="1875" to-port="1" />
		<edge from-layer="1874" from-port="0" to-layer="1875" to-port="2" />
		<edge from-layer="1875" from-port="3" to-layer="1877" to-port="0" />
		<edge from-layer="1876" from-port="0" to-layer="1877" to-port="1" />
		<edge from-layer="1877" from-port="2" to-layer="1887" to-port="0" />
		<edge from-layer="1877" from-port="2" to-layer="1878" to-port="0" />
		<edge from-layer="1878" from-port="1" to-layer="1886" to-port="0" />
		<edge from-layer="1878" from-port="1" to-layer="1879" to-port="0" />
		<edge from-layer="1879" from-port="2" to-layer="1888" to-port="1" />
		<edge from-layer="1879" from-port="2" to-layer="1880" to-port="1" />
		<edge from-layer="1880" from-port="2" to-layer="1882" to-port="0" />
		<edge from-layer="1881" from-port="0" to-layer="1882" to-port="1" />
		<edge from-layer="1882" from-port="2" to-layer="1884" to-port="0" />
		<edge from-layer="1883" from-port="0" to-layer="1884" to-port="1" />
		<edge from-layer="1884" from-port="2" to-layer="1893" to-port="0" />
		<edge from-layer="1885" from-port="0" to-layer="1886" to-port="1" />
		<edge from-layer="1886" from-port="2" to-layer="1887" to-port="1" />
		<edge from-layer="1887" from-port="2" to-layer="1888" to-port="0" />
		<edge from-layer="1888" from-port="2" to-layer="1890" to-port="0" />
		<edge from-layer="1889" from-port="0" to-layer="1890" to-port="1" />
		<edge from-layer="1890" from-port="2" to-layer="1892" to-port="0" />
		<edge from-layer="1891" from-port="0" to-layer="1892" to-port="1" />
		<edge from-layer="1892" from-port="2" to-layer="1893" to-port="1" />
		<edge from-layer="1893" from-port="2" to-layer="1898" to-port="0" />
		<edge from-layer="1893" from-port="2" to-layer="1909" to-port="0" />
		<edge from-layer="1894" from-port="0" to-layer="1898" to-port="1" />
		<edge from-layer="1895" from-port="0" to-layer="1898" to-port="2" />
		<edge from-layer="1896" from-port="0" to-layer="1898" to-port="3" />
		<edge from-layer="1897" from-port="0" to-layer="1898" to-port="4" />
		<edge from-layer="1898" from-port="5" to-layer="1900" to-port="0" />
		<edge from-layer="1898" from-port="5" to-layer="1920" to-port="1" />
		<edge from-layer="1899" from-port="0" to-layer="1900" to-port="1" />
		<edge from-layer="1900" from-port="2" to-layer="1902" to-port="0" />
		<edge from-layer="1900" from-port="2" to-layer="1903" to-port="0" />
		<edge from-layer="1900" from-port="2" to-layer="1918" to-port="1" />
		<edge from-layer="1901" from-port="0" to-layer="1902" to-port="1" />
		<edge from-layer="1902" from-port="2" to-layer="1904" to-port="0" />
		<edge from-layer="1903" from-port="2" to-layer="1904" to-port="1" />
		<edge from-layer="1904" from-port="2" to-layer="1914" to-port="0" />
		<edge from-layer="1905" from-port="0" to-layer="1909" to-port="1" />
		<edge from-layer="1906" from-port="0" to-layer="1909" to-port="2" />
		<edge from-layer="1907" from-port="0" to-layer="1909" to-port="3" />
		<edge from-layer="1908" from-port="0" to-layer="1909" to-port="4" />
		<edge from-layer="1909" from-port="5" to-layer="1911" to-port="0" />
		<edge from-layer="1909" from-port="5" to-layer="1919" to-port="0" />
		<edge from-layer="1910" from-port="0" to-layer="1911" to-port="1" />
		<edge from-layer="1911" from-port="2" to-layer="1913" to-port="0" />
		<edge from-layer="1911" from-port="2" to-layer="1915" to-port="0" />
		<edge from-layer="1911" from-port="2" to-layer="1917" to-port="0" />
		<edge from-layer="1912" from-port="0" to-layer="1913" to-port="1" />
		<edge from-layer="1913" from-port="2" to-layer="1914" to-port="1" />
		<edge from-layer="1914" from-port="2" to-layer="1916" to-port="0" />
		<edge from-layer="1915" from-port="2" to-layer="1916" to-port="1" />
		<edge from-layer="1916" from-port="2" to-layer="1952" to-port="0" />
		<edge from-layer="1916" from-port="2" to-layer="1921" to-port="0" />
		<edge from-layer="1917" from-port="2" to-layer="1918" to-port="0" />
		<edge from-layer="1918" from-port="2" to-layer="1921" to-port="1" />
		<edge from-layer="1919" from-port="2" to-layer="1920" to-port="0" />
		<edge from-layer="1920" from-port="2" to-layer="1921" to-port="2" />
		<edge from-layer="1921" from-port="3" to-layer="1949" to-port="0" />
		<edge from-layer="1921" from-port="3" to-layer="1978" to-port="0" />
		<edge from-layer="1922" from-port="1" to-layer="1924" to-port="0" />
		<edge from-layer="1923" from-port="0" to-layer="1924" to-port="1" />
		<edge from-layer="1924" from-port="2" to-layer="1970" to-port="0" />
		<edge from-layer="1924" from-port="2" to-layer="1925" to-port="0" />
		<edge from-layer="1925" from-port="1" to-layer="1927" to-port="0" />
		<edge from-layer="1926" from-port="0" to-layer="1927" to-port="1" />
		<edge from-layer="1927" from-port="2" to-layer="1929" to-port="0" />
		<edge from-layer="1928" from-port="0" to-layer="1929" to-port="2" />
		<edge from-layer="1929" from-port="3" to-layer="1947" to-port="0" />
		<edge from-layer="1929" from-port="3" to-layer="1932" to-port="0" />
		<edge from-layer="1930" from-port="0" to-layer="1946" to-port="0" />
		<edge from-layer="1931" from-port="0" to-layer="1936" to-port="0" />
		<edge from-layer="1932" from-port="1" to-layer="1935" to-port="0" />
		<edge from-layer="1933" from-port="0" to-layer="1935" to-port="1" />
		<edge from-layer="1934" from-port="0" to-layer="1935" to-port="2" />
		<edge from-layer="1935" from-port="3" to-layer="1936" to-port="1" />
		<edge from-layer="1935" from-port="3" to-layer="1942" to-port="1" />
		<edge from-layer="1936" from-port="2" to-layer="1937" to-port="0" />
		<edge from-layer="1937" from-port="1" to-layer="1939" to-port="0" />
		<edge from-layer="1938" from-port="0" to-layer="1939" to-port="1" />
		<edge from-layer="1939" from-port="2" to-layer="1941" to-port="1" />
		<edge from-layer="1940" from-port="0" to-layer="1941" to-port="2" />
		<edge from-layer="1941" from-port="3" to-layer="1942" to-port="0" />
		<edge from-layer="1942" from-port="2" to-layer="1944" to-port="0" />
		<edge from-layer="1943" from-port="0" to-layer="1944" to-port="1" />
		<edge from-layer="1944" from-port="2" to-layer="1945" to-port="0" />
		<edge from-layer="1945" from-port="1" to-layer="1946" to-port="1" />
		<edge from-layer="1946" from-port="2" to-layer="1947" to-port="1" />
		<edge from-layer="1947" from-port="2" to-layer="1949" to-port="1" />
		<edge from-layer="1947" from-port="2" to-layer="1954" to-port="1" />
		<edge from-layer="1948" from-port="0" to-layer="1949" to-port="2" />
		<edge from-layer="1949" from-port="3" to-layer="1951" to-port="1" />
		<edge from-layer="1950" from-port="0" to-layer="1951" to-port="2" />
		<edge from-layer="1951" from-port="3" to-layer="1957" to-port="0" />
		<edge from-layer="1952" from-port="1" to-layer="1954" to-port="0" />
		<edge from-layer="1952" from-port="1" to-layer="1984" to-port="0" />
		<edge from-layer="1953" from-port="0" to-layer="1954" to-port="2" />
		<edge from-layer="1954" from-port="3" to-layer="1956" to-port="0" />
		<edge from-layer="1955" from-port="0" to-layer="1956" to-port="1" />
		<edge from-layer="1956" from-port="2" to-layer="1957" to-port="1" />
		<edge from-layer="1957" from-port="2" to-layer="1959" to-port="0" />
		<edge from-layer="1958" from-port="0" to-layer="1959" to-port="1" />
		<edge from-layer="1959" from-port="2" to-layer="1961" to-port="0" />
		<edge from-layer="1960" from-port="0" to-layer="1961" to-port="1" />
		<edge from-layer="1961" from-port="2" to-layer="1963" to-port="0" />
		<edge from-layer="1962" from-port="0" to-layer="1963" to-port="1" />
		<edge from-layer="1963" from-port="2" to-layer="1965" to-port="0" />
		<edge from-layer="1964" from-port="0" to-layer="1965" to-port="1" />
		<edge from-layer="1965" from-port="2" to-layer="1966" to-port="0" />
		<edge from-layer="1965" from-port="2" to-layer="1967" to-port="0" />
		<edge from-layer="1966" from-port="1" to-layer="1967" to-port="1" />
		<edge from-layer="1967" from-port="2" to-layer="1982" to-port="0" />
		<edge from-layer="1968" from-port="0" to-layer="1976" to-port="0" />
		<edge from-layer="1969" from-port="0" to-layer="1975" to-port="0" />
		<edge from-layer="1970" from-port="1" to-layer="1972" to-port="0" />
		<edge from-layer="1971" from-port="0" to-layer="1972" to-port="1" />
		<edge from-layer="1972" from-port="2" to-layer="1974" to-port="0" />
		<edge from-layer="1973" from-port="0" to-layer="1974" to-port="1" />
		<edge from-layer="1974" from-port="2" to-layer="1975" to-port="1" />
		<edge from-layer="1975" from-port="2" to-layer="1976" to-port="1" />
		<edge from-layer="1976" from-port="2" to-layer="1980" to-port="0" />
		<edge from-layer="1977" from-port="0" to-layer="1978" to-port="2" />
		<edge from-layer="1978" from-port="3" to-layer="1980" to-port="1" />
		<edge from-layer="1979" from-port="0" to-layer="1980" to-port="2" />
		<edge from-layer="1980" from-port="3" to-layer="1982" to-port="1" />
		<edge from-layer="1981" from-port="0" to-layer="1982" to-port="2" />
		<edge from-layer="1982" from-port="3" to-layer="1987" to-port="0" />
		<edge from-layer="1983" from-port="0" to-layer="1984" to-port="2" />
		<edge from-layer="1984" from-port="3" to-layer="1986" to-port="0" />
		<edge from-layer="1985" from-port="0" to-layer="1986" to-port="1" />
		<edge from-layer="1986" from-port="2" to-layer="1987" to-port="1" />
		<edge from-layer="1987" from-port="2" to-layer="1989" to-port="0" />
		<edge from-layer="1988" from-port="0" to-layer="1989" to-port="1" />
		<edge from-layer="1989" from-port="2" to-layer="1991" to-port="0" />
		<edge from-layer="1990" from-port="0" to-layer="1991" to-port="1" />
		<edge from-layer="1991" from-port="2" to-layer="1993" to-port="0" />
		<edge from-layer="1992" from-port="0" to-layer="1993" to-port="1" />
		<edge from-layer="1993" from-port="2" to-layer="1995" to-port="0" />
		<edge from-layer="1994" from-port="0" to-layer="1995" to-port="1" />
		<edge from-layer="1995" from-port="2" to-layer="1996" to-port="0" />
		<edge from-layer="1995" from-port="2" to-layer="1997" to-port="0" />
		<edge from-layer="1996" from-port="1" to-layer="1997" to-port="1" />
		<edge from-layer="1997" from-port="2" to-layer="1999" to-port="0" />
		<edge from-layer="1998" from-port="0" to-layer="1999" to-port="1" />
		<edge from-layer="1999" from-port="2" to-layer="2001" to-port="0" />
		<edge from-layer="2000" from-port="0" to-layer="2001" to-port="1" />
		<edge from-layer="2001" from-port="2" to-layer="2003" to-port="0" />
		<edge from-layer="2002" from-port="0" to-layer="2003" to-port="1" />
		<edge from-layer="2003" from-port="2" to-layer="2005" to-port="0" />
		<edge from-layer="2004" from-port="0" to-layer="2005" to-port="1" />
		<edge from-layer="2005" from-port="2" to-layer="2016" to-port="0" />
		<edge from-layer="2006" from-port="0" to-layer="2015" to-port="0" />
		<edge from-layer="2007" from-port="1" to-layer="2010" to-port="0" />
		<edge from-layer="2008" from-port="0" to-layer="2010" to-port="1" />
		<edge from-layer="2009" from-port="0" to-layer="2010" to-port="2" />
		<edge from-layer="2010" from-port="3" to-layer="2012" to-port="0" />
		<edge from-layer="2011" from-port="0" to-layer="2012" to-port="1" />
		<edge from-layer="2012" from-port="2" to-layer="2015" to-port="1" />
		<edge from-layer="2013" from-port="0" to-layer="2015" to-port="2" />
		<edge from-layer="2014" from-port="0" to-layer="2015" to-port="3" />
		<edge from-layer="2015" from-port="4" to-layer="2016" to-port="1" />
		<edge from-layer="2016" from-port="2" to-layer="2017" to-port="0" />
		<edge from-layer="2017" from-port="1" to-layer="2019" to-port="0" />
		<edge from-layer="2018" from-port="0" to-layer="2019" to-port="1" />
		<edge from-layer="2019" from-port="2" to-layer="2020" to-port="0" />
		<edge from-layer="2020" from-port="2" to-layer="2022" to-port="0" />
		<edge from-layer="2021" from-port="0" to-layer="2022" to-port="1" />
		<edge from-layer="2022" from-port="2" to-layer="2023" to-port="1" />
		<edge from-layer="2023" from-port="2" to-layer="2025" to-port="0" />
		<edge from-layer="2024" from-port="0" to-layer="2025" to-port="1" />
		<edge from-layer="2025" from-port="2" to-layer="2031" to-port="0" />
		<edge from-layer="2026" from-port="0" to-layer="2031" to-port="1" />
		<edge from-layer="2027" from-port="0" to-layer="2028" to-port="1" />
		<edge from-layer="2028" from-port="2" to-layer="2031" to-port="2" />
		<edge from-layer="2029" from-port="0" to-layer="2031" to-port="3" />
		<edge from-layer="2030" from-port="0" to-layer="2031" to-port="4" />
		<edge from-layer="2031" from-port="5" to-layer="2032" to-port="2" />
		<edge from-layer="2032" from-port="3" to-layer="2033" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<framework>
			<mmyolo_litter value="{&quot;iou_threshold&quot;: 0.7, &quot;multi_label&quot;: true, &quot;class_agnostic&quot;: false, &quot;max_candidates&quot;: 30000, &quot;max_detections&quot;: 300, &quot;classes&quot;: [&quot;helmet&quot;, &quot;no-helmet&quot;, &quot;no-vest&quot;, &quot;person&quot;, &quot;vest&quot;], &quot;img_size&quot;: 640, &quot;tile&quot;: null, &quot;stride&quot;: 32, &quot;measured&quot;: null, &quot;max_zoom&quot;: null, &quot;conf&quot;: 0.25, &quot;trained_on&quot;: [&quot;ImageNet&quot;, &quot;Construction Safety, Roboflow 100, CC BY 4.0 (997 photos)&quot;], &quot;version&quot;: 1}" />
		</framework>
		<nncf>
			<friendly_names_were_updated value="True" />
			<quantization>
				<advanced_parameters value="{'overflow_fix': 'enable', 'quantize_outputs': False, 'inplace_statistics': True, 'disable_channel_alignment': True, 'disable_bias_correction': False, 'batchwise_statistics': None, 'activations_quantization_params': None, 'weights_quantization_params': None, 'quantizer_propagation_rule': 3, 'activations_range_estimator_params': {'min': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}, 'max': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}}, 'weights_range_estimator_params': {'min': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}, 'max': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}}, 'bias_correction_params': {'apply_for_all_nodes': False, 'threshold': None}, 'smooth_quant_alphas': {'convolution': -1, 'matmul': 0.95}, 'smooth_quant_alpha': None, 'backend_params': {}}" />
				<fast_bias_correction value="True" />
				<ignored_scope>
					<patterns value="['^(?!/(backbone/(?!stem|stage[12]|stage3/.*\\.0/dw_start)|neck|(cls|reg)_preds\\.\\d+/\\w+\\.\\d+\\.[01]/))']" />
				</ignored_scope>
				<model_type value="None" />
				<preset value="mixed" />
				<subset_size value="128" />
				<target_device value="ANY" />
			</quantization>
			<version value="3.5.0" />
		</nncf>
	</rt_info>
</net>
