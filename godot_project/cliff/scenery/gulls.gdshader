// Flies a flock whose gulls are all drawn at the origin, with their wings level. UV.x is a gull's number.
shader_type canvas_item;

uniform vec2 reach;
uniform float bird_size;
uniform float pace;
uniform float count;
uniform float clock;

void vertex() {
	float gull = UV.x;
	float own = fract(gull * 0.618);
	float turn = clock * pace * (0.7 + own * 0.6) + gull * 2.4;
	bool is_soaring = sin(clock * 0.7 + gull * 5.0) > 0.2;
	float beat = is_soaring ? 0.52 : clock * 11.5 + gull * 2.6;
	// The wrist is 11 from the body and the tip 27, and the tip lags.
	float out_by = abs(VERTEX.x);
	float wrist = 5.0 * sin(beat) * smoothstep(3.0, 11.0, out_by);
	vec2 posed = VERTEX - vec2(0.0, mix(wrist, 12.0 * sin(beat - 0.7), max(out_by - 11.0, 0.0) / 16.0));
	float bank = -0.45 * cos(turn);
	posed = mat2(vec2(cos(bank), sin(bank)), vec2(-sin(bank), cos(bank))) * posed;
	float size = bird_size * (0.85 + 0.25 * sin(turn)) * clamp(count - gull, 0.0, 1.0);
	VERTEX = posed * size + vec2(cos(turn) * (0.5 + own * 0.5), 0.3 * sin(turn) + 0.7 * sin(gull * 1.7)) * reach;
}
